// What one output shows of a program that cannot be run.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "task/cause.hpp"

namespace gallows {

/// The mistakes that would print just this output. One is named only if no other fits as well, and
/// then as likely.
Causes likely_causes(const Rounds& rounds, std::string_view output, int strokes);

// What the rounds that a program gets wrong have in common. It is said of one output alone.

/// What the rounds with a wrong outcome have in common, if that can hardly be chance. A round that
/// got no outcome is neither right nor wrong.
std::optional<Cause> pattern_of_wrong_outcomes(const Rounds& rounds,
                                               const std::vector<std::optional<Outcome>>& got,
                                               int strokes);

/// What the marked rounds have in common: " That is only where …", or nothing.
std::string pattern_of(const Rounds& rounds, const std::vector<bool>& marked, int strokes);

}  // namespace gallows
