// Stands in for the file that each package generates, so that its programs build here too.
#pragma once

#include "reference/rules.hpp"

namespace gallows::settings {

inline constexpr Rules rules = {7, 80, 80, 100000};
inline constexpr const char* protocol = "testlib";
/// A value of Whitespace, and one of Fault.
inline constexpr int whitespace = 1;
inline constexpr int fault = 0;

}  // namespace gallows::settings
