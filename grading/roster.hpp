// Which rows of a gradebook are whose.
#pragma once

#include <string>
#include <vector>

#include "grading/mark.hpp"
#include "grading/sheet.hpp"

namespace gallows {

struct RowMatch {
  /// Several for a group, and none unless it is certain.
  std::vector<const SheetPerson*> rows = {};
  /// Why there are none.
  std::string reason = {};
};

/// A match for each mark. No row is in two of them.
std::vector<RowMatch> match_rows(const Sheet& sheet, const std::vector<Mark>& marks);

}  // namespace gallows
