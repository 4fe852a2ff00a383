// The problem's statement, with its real limits. It shows nothing of the tests but the samples.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "package/problem.hpp"

namespace gallows {

enum class HandoutFormat : std::uint8_t { markdown, html, latex };

/// A format's name is its file's ending too.
inline constexpr std::array<std::string_view, 3> handout_format_names{"md", "html", "tex"};

/// A whole document.
std::string handout(const Problem& problem, HandoutFormat format);

/// For Kattis, which adds the limits and the samples.
std::string latex_statement(const Problem& problem);

std::string markdown_statement(const Problem& problem);
std::string hydro_statement(const Problem& problem);
std::string html_statement(const Problem& problem);

/// For a judge that has a field for each, and shows the limits and the samples itself.
struct StatementParts {
  std::string story;
  std::string input;
  std::string output;
  /// The worked example and the groups.
  std::string notes;
};

StatementParts html_statement_parts(const Problem& problem);

}  // namespace gallows
