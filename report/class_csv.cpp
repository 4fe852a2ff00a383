#include <algorithm>

#include "report/class_forms.hpp"
#include "report/words/marks.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

std::string cell_of(const std::string& text) { return inert_cell(printable(text)); }
std::string cell_of(std::optional<int> points) { return points ? std::to_string(*points) : ""; }

/// Someone who is carried over from an earlier report may have other groups.
Words group_names(const std::vector<Mark>& marks) {
  Words names;
  for (const Mark& mark : marks) {
    for (const GroupMark& group : mark.groups) {
      if (std::ranges::count(names, group.name) == 0) names.push_back(group.name);
    }
  }
  return names;
}

Row row_of(const Mark& mark, const Words& groups, const Copies& copies) {
  Row row{cell_of(mark.name), cell_of(mark.id), cell_of(score(mark)),
          cell_of(score_ignoring_format(mark)), cell_of(full_score(mark))};
  for (const std::string& name : groups) {
    const auto group = std::ranges::find(mark.groups, name, &GroupMark::name);
    const bool is_scored = mark.is_marked && group != mark.groups.end();
    row.push_back(is_scored ? cell_of(group->passed ? group->points : 0) : "");
  }
  append(row, {mark.late ? "yes" : "no", std::to_string(mark.attempts), verdict_text(mark),
               cell_of(cause_text(mark)), cell_of(mark.solution ? mark.solution->note : ""),
               cell_of(copies.others_than(mark)), cell_of(mark.attention)});
  return row;
}

}  // namespace

std::string csv_report(const ClassRun& run) {
  if (run.gradebook) return run.gradebook->csv;
  Row heading{"Name", "ID", "Score", "Score ignoring format", "Out of"};
  const Words groups = group_names(run.marks);
  for (const std::string& name : groups) heading.push_back(cell_of(name));
  append(heading,
         {"Late", "Attempts", "Verdict", "Cause", "Note", "Same program as", "To look at"});
  const Copies copies(run.marks);
  Rows rows{heading};
  for (const Mark& mark : run.marks) rows.push_back(row_of(mark, groups, copies));
  // Without the mark, Excel reads UTF-8 in the machine's own code page.
  return std::string(utf8_bom) + csv_text(rows);
}

}  // namespace gallows
