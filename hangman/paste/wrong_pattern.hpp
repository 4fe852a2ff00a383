// What the rounds that a program gets wrong have in common. It is said of one output alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "task/cause.hpp"

namespace gallows {

/// Nothing, unless it can hardly be chance. A round that got no outcome is neither right nor wrong.
std::optional<Cause> pattern_of_wrong_outcomes(const Rounds& rounds,
                                               const std::vector<std::optional<Outcome>>& got,
                                               int strokes);

/// The same for the rounds that are marked: " That is only where …", or nothing.
std::string pattern_of(const Rounds& rounds, const std::vector<bool>& marked, int strokes);

}  // namespace gallows
