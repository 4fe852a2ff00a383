#pragma once

#include <span>

namespace gallows {

/// Takes every capability from the calling process, and leaves it only the paths that are granted,
/// and its own folder of /proc. On failure it returns false, with errno set.
bool enter_landlock(std::span<char* const> grants);

}  // namespace gallows
