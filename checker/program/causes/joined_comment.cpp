// In C and C++, a backslash at the end of a `//` comment makes the next line a part of it.
#include <fmt/format.h>

#include "checker/program/causes/detectors.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {

Causes detect_joined_comment(Evidence& evidence) {
  if (!evidence.program.build_checked) return {};
  const std::string& text = evidence.program.code.text;
  const std::string comment = R"((//.*?)(.?)\\([ \t\r]*\n[ \t]*[^\s/]))";
  const auto found = search(text, comment);
  if (!found) return {};
  const Build mended = evidence.program.build_checked(replace_matches(text, comment, R"(\1\2 \3)"));
  if (!mended || evidence.run(mended({}), evidence.failing).verdict != Verdict::ac) return {};

  const std::string_view before = std::string_view(text).substr(0, text.find((*found)[0]));
  const auto line = static_cast<std::size_t>(1 + std::ranges::count(before, '\n'));
  const bool follows_high_byte = search((*found)[2], R"([\x80-\xFF])").has_value();
  return {evidence.source.cause(
      CauseKind::rule, line,
      fmt::format("{} has a comment that ends in a backslash, so line {} is a part of the comment "
                  "and never runs.{}",
                  evidence.source.subject(line), line + 1,
                  follows_high_byte ? " In Big5 and GBK, some characters end in that byte. Save "
                                      "the file as UTF-8."
                                    : ""))};
}

}  // namespace gallows
