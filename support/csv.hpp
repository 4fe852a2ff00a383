#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gallows {

using Row = std::vector<std::string>;
using Rows = std::vector<Row>;

/// The cells as they are, in whatever encoding. An empty line is no row.
Rows read_csv(std::string_view text, char separator);

/// With CRLF, and with quotes only where they are needed.
std::string csv_text(const Rows& rows, char separator = ',');

/// The text, with an apostrophe before it if a spreadsheet would run it as a formula.
std::string inert_cell(const std::string& text);

}  // namespace gallows
