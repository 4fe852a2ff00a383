#pragma once

#include <functional>
#include <span>
#include <string>

#include "checker/program/referee.hpp"
#include "sandbox/code.hpp"
#include "sandbox/experiment.hpp"

namespace gallows {

/// Gives a way to run one build of a program under an experiment.
using Build = std::function<Runner(const Experiment&)>;

/// A program that has failed, as an investigation sees it: nothing here needs a compiler.
struct Runnable {
  Runner run;
  /// For the same build; empty if no experiment can be made.
  Build build = nullptr;
  /// Builds another text of the source with every check, or gives nothing if that does not compile.
  /// Empty if the language has no such checks.
  std::function<Build(const std::string& text)> build_checked = nullptr;
  Conditions conditions = {};
  Pace pace = {};
  Code code = {};
  /// Its runs on the questions for matching, if those were its tests.
  std::span<const Run> replies = {};
  /// It ran out of time so often that its tests were cut short.
  bool keeps_timing_out = false;
  /// How many runs may go on at once.
  std::size_t jobs = 1;
};

}  // namespace gallows
