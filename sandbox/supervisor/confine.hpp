#pragma once

#include "sandbox/supervision.hpp"

namespace gallows {

/// Puts the calling process under the limits that the kernel can enforce by itself. On failure it
/// returns false, with errno set.
bool confine(const RunLimits& limits);

}  // namespace gallows
