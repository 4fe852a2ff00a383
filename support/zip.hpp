#pragma once

#include <map>
#include <string>

#include "support/blob.hpp"

namespace gallows {

/// Contents, by path.
using Files = std::map<std::string, Blob>;

/// Passes on the bytes of a zip archive, which depend on nothing but the arguments.
void write_zip(const Files& files, const std::string& comment, const Sink& sink);

/// The start of a zip's own comment, which libarchive does not give; nothing for any other file.
std::string zip_comment(const std::string& path);

}  // namespace gallows
