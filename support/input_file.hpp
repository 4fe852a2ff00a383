#pragma once

#include <string>

#include "support/blob.hpp"

namespace gallows {

/// A file that a user has named, where `-` is stdin.
Stream open_input(const std::string& path);

/// As `open_input`, for a name that a pattern may have caught by chance. It does not wait for ever
/// on a named pipe: if nothing has that open for writing after a few seconds, it throws Error.
Stream open_input_without_hanging(const std::string& path);

/// A regular file. It is open only while it is being read, so there may be any number of these.
Blob file_on_disk(const std::string& path);

}  // namespace gallows
