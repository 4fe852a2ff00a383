#pragma once

#include <string>
#include <string_view>

namespace gallows {

bool is_utf8(std::string_view bytes);

/// A text file without its byte order mark. What Windows calls "Unicode", which is UTF-16 with that
/// mark, becomes UTF-8. Any other bytes stay as they are.
std::string utf8_by_bom(std::string bytes);

}  // namespace gallows
