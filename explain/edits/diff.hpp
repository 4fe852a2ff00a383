#pragma once

#include <string>
#include <string_view>

namespace gallows {

/// The hunks of a unified diff. Each has two lines of context on either side. `patch` can do
/// without that many, so it applies them even where those lines were saved in another encoding.
std::string hunks_between(std::string_view before, std::string_view after);

/// The hunks, under the two lines that name their file.
std::string unified_diff(const std::string& file, const std::string& hunks);

/// The number of the first line that differs. Of one that is added, it is the line before.
std::size_t first_changed_line(std::string_view hunks);

}  // namespace gallows
