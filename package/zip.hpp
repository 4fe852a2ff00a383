#pragma once

#include <string>

#include "package/sources.hpp"

namespace gallows {

/// The bytes of a zip archive, which depend on nothing but the arguments.
std::string zipped(const Files& files, const std::string& comment);

}  // namespace gallows
