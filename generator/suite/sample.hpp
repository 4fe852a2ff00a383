#pragma once

#include "reference/rules.hpp"

namespace gallows {

/// The problem's own sample if that is legal and shows all three verdicts under these rules, or
/// else one like it that does. Only a verdict that the limits rule out is missing.
Rounds sample_rounds(const Rules& rules);

}  // namespace gallows
