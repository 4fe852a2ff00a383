// Bytes as Unicode text.
#pragma once

#include <string>
#include <string_view>

namespace gallows {

bool is_utf8(std::string_view bytes);

/// A text file without its byte order mark. What Windows calls "Unicode", which is UTF-16 with that
/// mark, becomes UTF-8. Any other bytes stay as they are.
std::string utf8_by_bom(std::string bytes);

/// A user's text, such as a file name, as one line that cannot act on a terminal or break an XML
/// reader. Readable UTF-8 is kept; control characters and stray bytes become escapes.
std::string printable(std::string_view bytes);

/// As `printable`, for text of several lines, each of which is given `indent` and a line end.
std::string printable_lines(std::string_view bytes, std::string_view indent = "");

}  // namespace gallows
