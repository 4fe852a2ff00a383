#pragma once

namespace gallows {

/// Leaves the calling process only the system calls that a solution or its runtime has a use for.
/// On failure it returns false, with errno set.
bool filter_calls(bool may_fork);

}  // namespace gallows
