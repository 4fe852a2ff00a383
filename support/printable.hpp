#pragma once

#include <string>
#include <string_view>

namespace gallows {

/// A user's text, such as a file name, as one line that cannot act on a terminal or break an XML
/// reader. Readable UTF-8 is kept; control characters and stray bytes become escapes.
std::string printable(std::string_view bytes);

/// The same for text of several lines, each of which is given `indent` and a line end.
std::string printable_lines(std::string_view bytes, std::string_view indent = "");

}  // namespace gallows
