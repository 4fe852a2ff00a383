#pragma once

#include <string>

#include "reference/rules.hpp"

namespace gallows {

/// ASan takes `%200s` to write 201 bytes, whatever is read. A width that no line reaches changes
/// nothing else, so it can go.
std::string without_idle_widths(std::string source, const Rules& rules);

}  // namespace gallows
