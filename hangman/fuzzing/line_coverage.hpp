#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/code.hpp"

namespace gallows {

/// The lines of the source that have code, but none in a block that was reached. `blocks` is what
/// the harness measured, and `line_table` what readelf decodes. Nothing if they tell of no line.
std::optional<std::vector<std::size_t>> lines_not_reached(const std::string& blocks,
                                                          std::string_view line_table,
                                                          const Code& code);

}  // namespace gallows
