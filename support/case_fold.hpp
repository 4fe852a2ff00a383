#pragma once

#include <string>

namespace gallows {

/// One form for all the ways to write a text: in any case, with accents composed or not, and in
/// full or half width (Unicode's NFKC_Casefold). Empty if it is not UTF-8.
std::string case_folded(const std::string& text);

}  // namespace gallows
