#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gallows {

/// The whole of a match, and then each of its groups.
using Match = std::vector<std::string>;

/// The first match of a regular expression, in RE2's syntax, in any bytes. It takes linear time,
/// whatever a user's text holds.
std::optional<Match> search(std::string_view text, const std::string& pattern);

/// Every match, none overlapping. The pattern must not match empty text.
std::vector<Match> search_all(std::string_view text, const std::string& pattern);

/// A pattern that matches just this text.
std::string literally(std::string_view text);

std::string replace_matches(std::string text, const std::string& pattern, const std::string& with);

}  // namespace gallows
