// What the supervisor does to its child, before that becomes the program.
#pragma once

#include <span>

#include "sandbox/supervision.hpp"

namespace gallows {

/// Puts the calling process under the limits that the kernel can enforce by itself. On failure it
/// returns false, with errno set.
bool confine(const Orders& orders, std::span<char* const> grants);

/// Leaves the calling process only the system calls that a solution or its runtime has a use for.
/// On failure it returns false, with errno set.
bool filter_calls(bool may_fork);

/// Takes every capability from the calling process, and leaves it only the paths that are granted,
/// and its own folder of /proc. On failure it returns false, with errno set.
bool enter_landlock(std::span<char* const> grants);

}  // namespace gallows
