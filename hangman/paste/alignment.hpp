// Which lines of an output answer which round.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/rules.hpp"

namespace gallows {

struct Answered {
  /// Its heading, its outcome and any stray lines. It is empty for a round that is left out.
  std::string_view text = {};
  /// The first, if there are several.
  std::optional<Outcome> outcome = {};
  /// The number in its heading, if it has a heading.
  std::string number = {};
};

struct Alignment {
  /// For each round of the input, up to the last that is answered.
  std::vector<Answered> rounds = {};
  /// What answers no round, after the last.
  std::string_view surplus = {};
};

/// A round that is missing or doubled does not spoil those that follow it.
Alignment align(std::string_view answers, const Rounds& input);

}  // namespace gallows
