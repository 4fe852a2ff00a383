#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gallows {

/// The hunks of a unified diff. Each has two lines of context on either side. `patch` can do
/// without that many, so it applies them even where those lines were saved in another encoding.
std::string hunks_between(std::string_view before, std::string_view after);

/// The hunks, under the two lines that name their file.
std::string unified_diff(const std::string& file, const std::string& hunks);

/// Lines that change, and have no others between them.
struct ChangedLines {
  /// The number of the first. Where lines are only added, it is that of the line before.
  std::size_t number;
  /// Each starts with `-` or `+`, or with a blank if it is that line before. None has a line end.
  std::vector<std::string> lines;
};

std::vector<ChangedLines> changes_in(std::string_view hunks);

}  // namespace gallows
