#pragma once

#include <map>
#include <string>

namespace gallows {

/// Contents, by path.
using Files = std::map<std::string, std::string>;

/// The bytes of a zip archive, which depend on nothing but the arguments.
std::string zipped(const Files& files, const std::string& comment);

}  // namespace gallows
