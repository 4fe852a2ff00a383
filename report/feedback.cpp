#include <fmt/format.h>

#include "report/class_forms.hpp"
#include "report/page.hpp"
#include "report/words/marks.hpp"

namespace gallows {
namespace {

ViewFields group_row(const GroupMark& group) {
  const char* const failure = group.passed_ignoring_format
                                  ? "The verdicts are right, but not the text around them"
                                  : "Not passed";
  const char* const failed_tone = group.passed_ignoring_format ? "doubtful" : "bad";
  return {{"name", group.name},
          {"earned", std::to_string(group.passed ? group.points : 0)},
          {"points", std::to_string(group.points)},
          {"tone", group.passed ? "good" : failed_tone},
          {"result", group.passed ? "Passed" : failure}};
}

std::string verdict_in_words(Verdict verdict) {
  switch (verdict) {
    case Verdict::ac: return "Your program passes every test.";
    case Verdict::wa: return "Your program gives a wrong answer.";
    case Verdict::pe: return "Your program's answer has the wrong spaces or line ends.";
    case Verdict::re: return "Your program crashes, or ends with an error.";
    case Verdict::tle: return "Your program takes too long.";
    case Verdict::ole: return "Your program prints far too much.";
    case Verdict::mle: return "Your program uses too much memory.";
    case Verdict::ce: return "Your program does not compile.";
    case Verdict::unjudged: break;
  }
  return "";
}

void add_solution(ViewFields& view, SolutionResult solution) {
  // It quotes the test.
  if (solution.verdict == Verdict::wa || solution.verdict == Verdict::pe)
    solution.message = solution.explanation.causes.empty() ? "no cause was found" : "";
  view["summary"] = verdict_in_words(solution.verdict);
  view["sources"] = sources_html(solution, "line");
  // Its author is told where the fix is, and is left to find it.
  const std::string place = solution.fix ? place_of_fix(solution) : "";
  solution.fix.reset();
  std::vector<Finding> found = findings(solution);
  if (!place.empty())
    found.push_back({"Where to look", "A small change at " + place + " makes it pass every test."});
  view["findings"] = findings_html(found, solution, "line");
  view["any_findings"] = !found.empty();
  view["has_program"] = true;
  if (const std::optional<Counterexample>& example = solution.explanation.counterexample)
    view["example"] = ViewFields{
        {"input", example->input.text}, {"expected", example->expected}, {"got", example->got}};
}

}  // namespace

std::string feedback_page(const Mark& mark, const std::string& task_title) {
  ViewFields view{{"is_marked", mark.is_marked},
                  {"score", score_text(score(mark))},
                  {"full", std::to_string(full_score(mark))},
                  {"reason", mark.is_marked ? "" : cause_text(mark)},
                  {"attempt", attempt_text(mark)},
                  {"groups", list_of(mark.groups, group_row)},
                  {"summary", fmt::format("There was nothing to run: {}.", mark.attention)}};
  if (mark.is_marked && mark.solution) add_solution(view, *mark.solution);
  if (mark.solution && mark.solution->verdict != Verdict::ac && has_full_marks(mark))
    view["summary"] = std::string(
        "Your program passes every test that carries points. It fails the sample, which carries "
        "none.");
  return page(task_title + feedback_title + mark.name, "feedback.html", view);
}

}  // namespace gallows
