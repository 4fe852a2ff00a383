#pragma once

#include "reference/rules.hpp"

namespace gallows {

/// The problem's own sample if that is legal and shows all three outcomes under these rules, or
/// else one like it that does. Only an outcome that the limits rule out is missing.
Rounds sample_rounds(const Rules& rules);

}  // namespace gallows
