#pragma once

#include <string>

#include "support/source.hpp"

namespace gallows {

/// A file that a user has named, where `-` is stdin.
Source open_input(const std::string& path);

/// The same for a name that a pattern may have caught by chance. It does not wait for ever on a
/// named pipe: if nothing has that open for writing after a few seconds, it throws Error.
Source open_input_without_hanging(const std::string& path);

}  // namespace gallows
