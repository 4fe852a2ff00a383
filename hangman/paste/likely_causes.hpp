// What one output shows of a program that cannot be run.
#pragma once

#include <string_view>

#include "task/cause.hpp"

namespace gallows {

/// The mistakes that would print just this output. One is named only if no other fits as well, and
/// then as likely.
Causes likely_causes(const Rounds& rounds, std::string_view output, int strokes);

}  // namespace gallows
