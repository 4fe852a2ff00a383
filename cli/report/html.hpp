#pragma once

#include <string>
#include <string_view>

#include "cli/report/json.hpp"

namespace gallows::cli {

/// A self-contained page: the template `body` from pages/, filled from `view`. Every string is
/// made printable and escaped, so no byte of one can act as markup.
std::string html_page(std::string_view title, const std::string& body, const Json& view);

}  // namespace gallows::cli
