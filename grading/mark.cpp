#include "grading/mark.hpp"

namespace gallows {
namespace {

std::optional<int> points_where(const Mark& mark, bool GroupMark::* passed) {
  return mark.is_marked ? std::optional(points_in(mark.groups, passed)) : std::nullopt;
}

}  // namespace

int points_in(const std::vector<GroupMark>& groups, bool GroupMark::* passed) {
  int points = 0;
  for (const GroupMark& group : groups) points += group.*passed ? group.points : 0;
  return points;
}

std::optional<int> score(const Mark& mark) { return points_where(mark, &GroupMark::passed); }

std::optional<int> score_ignoring_format(const Mark& mark) {
  if (!mark.has_score_ignoring_format) return std::nullopt;
  return points_where(mark, &GroupMark::passed_ignoring_format);
}

int full_score(const Mark& mark) {
  int points = 0;
  for (const GroupMark& group : mark.groups) points += group.points;
  return points;
}

bool has_full_marks(const Mark& mark) { return score(mark) == full_score(mark); }

bool may_gain_a_fix(const Mark& mark) {
  const std::optional<SolutionResult>& solution = mark.solution;
  return solution && !solution->tests.empty() && solution->verdict != Verdict::ac &&
         !solution->fix && !mark.is_carried_over;
}

bool has_changed(const Mark& mark) {
  return mark.is_compared && mark.previous_score != score(mark);
}

}  // namespace gallows
