#include "explain/edits/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "support/pattern.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

using Lines = std::span<const std::string_view>;

struct DiffLine {
  char sign;
  std::string_view text;
};

/// Each with its line end.
std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size()))
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
  return lines;
}

/// Adds each line of both, and keeps as many as they have in common.
void align(Lines before, Lines after, std::vector<DiffLine>& lines) {
  // How many the two have in common, from each pair of lines on.
  std::vector common(before.size() + 1, std::vector<std::uint16_t>(after.size() + 1));
  for (std::size_t i = before.size(); i-- > 0;) {
    for (std::size_t j = after.size(); j-- > 0;) {
      common[i][j] = before[i] == after[j] ? static_cast<std::uint16_t>(common[i + 1][j + 1] + 1)
                                           : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }
  for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
    if (i < before.size() && j < after.size() && before[i] == after[j]) {
      lines.push_back({' ', before[i++]});
      ++j;
    } else if (j == after.size() || (i < before.size() && common[i + 1][j] >= common[i][j + 1])) {
      lines.push_back({'-', before[i++]});
    } else {
      lines.push_back({'+', after[j++]});
    }
  }
}

std::vector<DiffLine> aligned(Lines before, Lines after) {
  const auto shared = [](const auto& one, const auto& other) {
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  };
  const std::size_t head = shared(before, after);
  const Lines old_rest = before.subspan(head);
  const Lines new_rest = after.subspan(head);
  const std::size_t tail = shared(std::views::reverse(old_rest), std::views::reverse(new_rest));
  std::vector<DiffLine> lines;
  for (const std::string_view line : before.first(head)) lines.push_back({' ', line});
  align(old_rest.first(old_rest.size() - tail), new_rest.first(new_rest.size() - tail), lines);
  for (const std::string_view line : before.last(tail)) lines.push_back({' ', line});
  return lines;
}

}  // namespace

std::string hunks_between(std::string_view before, std::string_view after) {
  constexpr std::ptrdiff_t context = 2;
  const std::vector<DiffLine> lines = aligned(lines_in(before), lines_in(after));
  const auto is_change = [](const DiffLine& line) { return line.sign != ' '; };
  const auto count_without = [](char sign, auto first, auto last) {
    return std::count_if(first, last, [&](const DiffLine& line) { return line.sign != sign; });
  };
  std::string text;
  for (auto first = std::ranges::find_if(lines, is_change); first != lines.end();) {
    auto last = first;
    auto next = first;
    for (; next != lines.end() && next - last <= 2 * context + 1;
         next = std::find_if(next + 1, lines.end(), is_change))
      last = next;
    first -= std::min(context, first - lines.begin());
    last += std::min(context + 1, lines.end() - last);
    text +=
        fmt::format("@@ -{},{} +{},{} @@\n", 1 + count_without('+', lines.begin(), first),
                    count_without('+', first, last), 1 + count_without('-', lines.begin(), first),
                    count_without('-', first, last));
    for (const auto& [sign, line] : std::span(first, last)) {
      text += fmt::format("{}{}{}", sign, line,
                          line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    }
    first = next;
  }
  return text;
}

std::string unified_diff(const std::string& file, const std::string& hunks) {
  // A tab tells `patch` that the blanks before it are a part of the name.
  const char* const end = file.find(' ') == std::string::npos ? "" : "\t";
  return fmt::format("--- {0}{1}\n+++ {0}{1}\n{2}", printable(file), end, hunks);
}

std::vector<ChangedLines> changes_in(std::string_view hunks) {
  std::vector<ChangedLines> changes;
  std::size_t number = 0;
  for (std::string previous; !hunks.empty();) {
    const std::string line(trim_end(take_line(hunks), "\r"));
    if (const auto header = search(line, R"(^@@ -(\d{1,9}))")) number = std::stoul((*header)[1]);
    const bool is_change = line.starts_with('-') || line.starts_with('+');
    if (is_change && previous.starts_with(' ') && line.starts_with('+')) {
      changes.push_back({number - 1, {previous}});
    } else if (is_change &&
               (changes.empty() || previous.starts_with(' ') || previous.starts_with('@'))) {
      changes.push_back({number, {}});
    }
    if (is_change) changes.back().lines.push_back(line);
    if (line.starts_with(' ') || line.starts_with('-')) ++number;
    previous = line;
  }
  return changes;
}

}  // namespace gallows
