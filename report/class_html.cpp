#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

#include "report/class_forms.hpp"
#include "report/page.hpp"
#include "report/words/marks.hpp"
#include "report/words/programs.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// From low to high.
std::vector<int> scores_of(const std::vector<Mark>& marks) {
  std::vector<int> scores;
  for (const Mark& mark : marks) {
    if (const std::optional<int> points = score(mark)) scores.push_back(*points);
  }
  std::ranges::sort(scores);
  return scores;
}

ViewList tiles_of(const std::vector<Mark>& marks) {
  ViewList tiles;
  const auto add = [&](const auto& figure, const char* label) {
    tiles.emplace_back(ViewFields{{"figure", fmt::to_string(figure)}, {"label", label}});
  };
  const std::vector<int> scores = scores_of(marks);
  add(marks.size(), "people");
  if (scores.empty()) return tiles;
  const std::size_t count = scores.size();
  add(fmt::format("{:.1f}",
                  std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(count)),
      "mean");
  add(0.5 * scores[count / 2] + 0.5 * scores[(count - 1) / 2], "median");
  add(std::ranges::count(scores, full_score(marks.front())), "full marks");
  if (std::ranges::any_of(
          marks, [](const Mark& mark) { return score_ignoring_format(mark).has_value(); })) {
    add(std::ranges::count_if(
            marks, [](const Mark& mark) { return score(mark) < score_ignoring_format(mark); }),
        "lost points to format");
  }
  add(std::ranges::count(marks, true, &Mark::late), "late");
  return tiles;
}

/// A bar for each tenth of the points, and one more for full marks.
ViewList spread_of(const std::vector<Mark>& marks) {
  std::array<std::size_t, 11> counts{};
  for (const Mark& mark : marks) {
    if (const std::optional<int> points = score(mark))
      ++counts[10 * static_cast<std::size_t>(*points) / static_cast<std::size_t>(full_score(mark))];
  }
  const std::size_t most = std::max<std::size_t>(1, std::ranges::max(counts));
  ViewList bars;
  for (std::size_t tenth = 0; tenth < counts.size(); ++tenth) {
    bars.emplace_back(ViewFields{{"from", std::to_string(10 * tenth)},
                                 {"count", counts[tenth] == 0 ? "" : std::to_string(counts[tenth])},
                                 {"height", std::to_string(100 * counts[tenth] / most)}});
  }
  return bars;
}

ViewFields group_view(const GroupMark& group, bool is_marked) {
  if (!is_marked) return {{"tone", "none"}, {"tip", group.name}, {"mark", "–"}};
  const char* const failed = group.passed_ignoring_format ? "doubtful" : "bad";
  return {{"tone", group.passed ? "good" : failed},
          {"tip", group.name},
          {"mark", group.passed ? "✓" : "✗"}};
}

class PeopleTable {
 public:
  PeopleTable(const std::vector<Mark>& marks, const std::vector<SharedCause>& causes)
      : copies_(marks) {
    for (std::size_t i = 0; i < causes.size(); ++i) {
      for (const Mark* mark : causes[i].people) cause_of_[mark] = std::to_string(i);
    }
  }

  ViewFields view_of(const Mark& mark) {
    const std::string cause = cause_text(mark);
    const std::string id = fmt::format("p{}", ++rows_);
    return {
        {"name", name_and_id(mark)},
        {"cause_number", cause_of_[&mark]},
        {"late", mark.late},
        {"attention", !mark.attention.empty()},
        {"score", score_text(score(mark))},
        {"game", score_text(score_ignoring_format(mark))},
        {"groups",
         list_of(mark.groups,
                 [&](const GroupMark& group) { return group_view(group, mark.is_marked); })},
        {"verdict", verdict_text(mark)},
        {"tone", mark.solution ? tone_of(mark.solution->verdict) : "note"},
        {"attempt", attempt_text(mark)},
        {"cause", cause.empty() ? "Right" : cause},
        {"has_program", mark.solution.has_value()},
        {"findings",
         mark.solution ? findings_html(findings_on(mark, *mark.solution), *mark.solution, id) : ""},
        {"sources", mark.solution ? sources_html(*mark.solution, id) : ""}};
  }

 private:
  std::vector<Finding> findings_on(const Mark& mark, const SolutionResult& solution) {
    std::vector<Finding> found{{"File", solution.path},
                               {std::string(name(solution.verdict)), headline(solution)}};
    for (Finding& finding : findings(solution)) found.push_back(std::move(finding));
    const std::string others = copies_.others_than(mark);
    if (!others.empty()) found.push_back({"The same program as", others});
    return found;
  }

  std::map<const Mark*, std::string> cause_of_;
  Copies copies_;
  std::size_t rows_ = 0;
};

ViewList causes_view(const std::vector<SharedCause>& causes) {
  ViewList list;
  for (const auto& [title, people] : causes) {
    list.emplace_back(ViewFields{
        {"number", std::to_string(list.size())},
        {"title", title},
        {"count", std::to_string(people.size())},
        {"names", list_of(people, [](const Mark* mark) { return name_and_id(*mark); })}});
  }
  return list;
}

ViewFields notice_view(const Notice& notice) {
  return {{"heading", notice.heading},
          {"count", std::to_string(notice.lines.size())},
          {"lines", ViewList(notice.lines.begin(), notice.lines.end())}};
}

}  // namespace

std::string html_report(const ClassRun& run) {
  const std::vector<SharedCause> causes = shared_causes(run.marks);
  PeopleTable table(run.marks, causes);
  std::vector<Notice> most_urgent_first = notices(run);
  std::ranges::reverse(most_urgent_first);
  std::set<std::string> verdicts;
  for (const Mark& mark : run.marks) verdicts.insert(verdict_text(mark));
  return page(
      run.circumstances.task_title() + " marks", "class.html",
      {{"has_game", !run.circumstances.user_task()},
       {"tally", tally(run)},
       {"tiles", tiles_of(run.marks)},
       {"spread", spread_of(run.marks)},
       {"verdicts", ViewList(verdicts.begin(), verdicts.end())},
       {"any_causes", !causes.empty()},
       {"causes", causes_view(causes)},
       {"notices", list_of(most_urgent_first, notice_view)},
       {"people", list_of(run.marks, [&](const Mark& mark) { return table.view_of(mark); })},
       {"record", findings_html(record_of(run.circumstances, run.seed))}},
      "class.js");
}

}  // namespace gallows
