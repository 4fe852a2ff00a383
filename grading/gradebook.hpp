// Marks, into the sheet that their system takes back.
#pragma once

#include <string>
#include <vector>

#include "grading/mark.hpp"
#include "grading/sheet.hpp"

namespace gallows {

struct FilledSheet {
  std::string csv;
  /// Which column was filled in, and to what maximum.
  std::string column;
  /// `name: before -> after`, for each cell that held another grade.
  std::vector<std::string> replaced;
  /// The names of those who are on one side alone.
  std::vector<std::string> only_in_sheet;
  std::vector<std::string> only_in_class;
  /// What the teacher should look at, as sentences: each score that was not written, and why.
  std::vector<std::string> doubts;
};

/// Throws Error if nobody is in both, as when the sheet is another assignment's.
void require_shared_people(const Sheet& sheet, const std::vector<Mark>& marks);

/// Writes each score, scaled to the sheet's maximum. A grade that is there already stays, unless
/// the mark shows that Gallows gave it, or with `replace_grades`. It also sets `late` where
/// Moodle's status says so, which the download does not.
FilledSheet fill_in(Sheet sheet, std::vector<Mark>& marks, bool replace_grades);

}  // namespace gallows
