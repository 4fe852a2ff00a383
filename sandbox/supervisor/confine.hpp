#pragma once

#include <span>

#include "sandbox/supervision.hpp"

namespace gallows {

/// Puts the calling process under the limits that the kernel can enforce by itself. On failure it
/// returns false, with errno set.
bool confine(const Orders& orders, std::span<char* const> grants);

}  // namespace gallows
