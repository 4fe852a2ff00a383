#include "grading/gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "grading/roster.hpp"
#include "support/error.hpp"
#include "support/pattern.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

bool status_has(const SheetPerson& person, const char* pattern) {
  return std::ranges::any_of(
      person.status, [&](const std::string& cell) { return search(cell, pattern).has_value(); });
}

/// As in `Submitted for grading - 3 mins 31 secs late`, in the languages whose wording was read.
constexpr const char* late_status =
    R"( - (\d[^-]* ?(late|zu spät|después|之後)|En retard de \d|(迟|過期)\d))";

/// With a decimal point, which both systems read in every language.
std::string grade_for(int points, const Mark& mark, const Sheet& sheet) {
  // Moodle skips a grade that rounding has taken above the maximum.
  const double hundredths = std::min(std::round(100 * sheet.maximum * points / full_score(mark)),
                                     std::floor(100 * sheet.maximum + 1e-6));
  return fmt::format("{:.2f}", hundredths / 100);
}

struct Filler {
  Sheet& sheet;
  bool replace_grades;
  std::string heading = printable(sheet.grade_heading);
  FilledSheet filled = {};

  /// Whether the earlier report shows that Gallows gave the grade that is in their cell.
  bool is_own(const std::string& grade, Mark& mark) const {
    // The same command can then be run again, with the report that this run writes.
    const std::string cell_id = sha256(sheet.sha256 + heading + grade);
    if (mark.previous_score && mark.written_in.value_or(heading) == heading &&
        number_in(grade) == number_in(grade_for(*mark.previous_score, mark, sheet)))
      mark.given_in = cell_id;
    return mark.given_in == cell_id;
  }

  /// Returns whether the cell now holds a grade that Gallows gave.
  bool write(int points, Mark& mark, const SheetPerson& person) {
    std::string& cell = sheet.rows[person.row][sheet.grade_column];
    const std::string grade = grade_for(points, mark, sheet);
    const auto doubt = [&](const std::string& what) {
      filled.doubts.push_back(person.name + ' ' + what);
    };
    if (status_has(person, "^Draft")) doubt("has only a draft, which was marked all the same");
    const std::string before(trim_end(cell));
    const bool may_replace = before.empty() || is_own(before, mark) || replace_grades;
    if (number_in(before) == number_in(grade)) return may_replace;
    if (person.is_locked) {
      doubt(fmt::format("has a locked grade, so {} was not written", grade));
    } else if (lower_case(before) == "ex") {
      doubt(fmt::format("is excused, so {} was not written", grade));
    } else if (!may_replace) {
      doubt(
          fmt::format("keeps the grade {}, where Gallows gives {}; --replace-grades overwrites it",
                      before, grade));
    } else {
      if (!before.empty())
        filled.replaced.push_back(fmt::format("{}: {} -> {}", person.name, before, grade));
      cell = grade;
      return true;
    }
    return false;
  }
};

}  // namespace

void require_shared_people(const Sheet& sheet, const std::vector<Mark>& marks) {
  const std::vector<RowMatch> matches = match_rows(sheet, marks);
  if (std::ranges::any_of(matches, [](const RowMatch& match) { return !match.rows.empty(); }))
    return;
  throw Error("nobody in the gradebook is surely among the submissions; is it this assignment's?" +
              (marks.empty()
                   ? ""
                   : fmt::format(" For {}, {}", marks.front().name, matches.front().reason)));
}

FilledSheet fill_in(Sheet sheet, std::vector<Mark>& marks, bool replace_grades) {
  const std::vector<RowMatch> matches = match_rows(sheet, marks);
  Filler filler{sheet, replace_grades};
  FilledSheet& filled = filler.filled;
  filled.column = fmt::format("{}, out of {}", sheet.grade_heading, sheet.maximum);
  std::set<const SheetPerson*> matched;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    Mark& mark = marks[i];
    if (matches[i].rows.empty()) {
      filled.only_in_class.push_back(mark.name);
      filled.doubts.push_back(
          fmt::format("{} has no row in the gradebook: {}", mark.name, matches[i].reason));
    }
    bool is_written = false;
    for (const SheetPerson* person : matches[i].rows) {
      matched.insert(person);
      mark.late = mark.late || status_has(*person, late_status);
      if (const std::optional<int> points = score(mark))
        is_written = filler.write(*points, mark, *person) || is_written;
    }
    mark.written_in = is_written ? filler.heading : "";
  }
  for (const SheetPerson& person : sheet.people) {
    if (!matched.contains(&person)) filled.only_in_sheet.push_back(person.name);
    // An English Moodle would read a grade that stays, and that Excel has saved as 1,80, as 1.
    std::string& cell = sheet.rows[person.row][sheet.grade_column];
    if (sheet.system == System::moodle && sheet.is_english)
      cell = replace_matches(cell, R"(^(\d+),(\d{1,2})$)", R"(\1.\2)");
  }
  if (!sheet.is_english)
    filled.doubts.emplace_back(
        "The sheet is not in English, so lateness, drafts and locked grades may be unknown; see "
        "its own columns");
  filled.csv = std::string(sheet.has_bom ? utf8_bom : "") + csv_text(sheet.rows, sheet.separator);
  return filled;
}

}  // namespace gallows
