#pragma once

#include <span>
#include <string_view>

#include "checker/program/referee.hpp"
#include "sandbox/languages.hpp"

namespace gallows {

/// A program that has failed, as an investigation sees it: nothing here needs a compiler.
struct Suspect {
  Runner run;
  Conditions conditions = {};
  Pace pace = {};
  /// Empty for an executable.
  std::string_view source = {};
  /// Its runs on the questions for matching, if those were its tests.
  std::span<const Attempt> replies = {};
  /// It ran out of time so often that its tests were cut short.
  bool keeps_timing_out = false;
  /// How many runs may go on at once.
  std::size_t jobs = 1;
};

}  // namespace gallows
