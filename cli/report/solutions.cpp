#include "cli/report/solutions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/report/findings.hpp"
#include "cli/report/html.hpp"
#include "cli/report/junit.hpp"
#include "cli/report/solutions_json.hpp"
#include "reference/faults/catalogue.hpp"
#include "support/printable.hpp"

namespace gallows::cli {
namespace {

std::string findings_text(const SolutionResult& solution) {
  constexpr std::size_t label_width = 25;
  std::string text;
  for (const auto& [label, lines] : findings(solution)) {
    std::string block = printable_lines(lines, std::string(2 + label_width, ' '));
    if (!block.empty()) text += block.replace(2, label.size(), label);
  }
  return text;
}

std::string painted(Ruling ruling, const Palette& palette) {
  if (ruling == Ruling::ac) return palette.good(name(ruling));
  return ruling == Ruling::unjudged ? palette.doubtful(name(ruling)) : palette.bad(name(ruling));
}

std::string as_text(const GradingRun& run, const Palette& palette) {
  std::string text;
  for (const SolutionResult& solution : run.solutions) {
    text += fmt::format("{}  {}  {}\n{}", palette.strong(printable(solution.path)),
                        painted(solution.ruling, palette), printable(headline(solution, run)),
                        findings_text(solution));
  }
  for (const std::string& path : run.passed_over) text += printable(path) + "  passed over\n";
  text += shard_note(run.shard);
  if (run.solutions.size() == 1) return text;
  text += '\n' + tally(run.solutions) + '\n';
  for (const auto& [fault, count] : common_faults(run.solutions)) {
    if (count > 1) text += fmt::format("{:>4} with {}\n", count, entry(fault).name);
  }
  return text;
}

std::string as_junit(const GradingRun& run) {
  using enum JunitCase::Result;
  JunitSuite suite{run.command, {}};
  for (const SolutionResult& solution : run.solutions) {
    JunitCase test{solution.path, failure,
                   fmt::format("{} {}", name(solution.ruling), headline(solution, run)),
                   findings_text(solution)};
    if (solution.ruling == Ruling::ac) test.result = passed;
    if (solution.ruling == Ruling::unjudged) test.result = error;
    for (const TestResult& result : solution.tests) test.seconds += result.seconds;
    suite.cases.push_back(test);
  }
  return junit_report({suite});
}

Json badge(Ruling ruling) {
  const char* tone = ruling == Ruling::wa || ruling == Ruling::ce ? "bad" : "doubtful";
  if (ruling == Ruling::ac) tone = "good";
  if (ruling == Ruling::unjudged) tone = "note";
  return {{"verdict", name(ruling)}, {"tone", tone}};
}

Json solution_view(const SolutionResult& solution, const GradingRun& run, std::size_t id) {
  Json view = badge(solution.ruling);
  view.update({{"id", id},
               {"path", solution.path},
               {"headline", headline(solution, run)},
               {"failed", solution.ruling != Ruling::ac},
               {"passed", passed(solution)}});
  for (const TestResult& test : solution.tests) {
    Json cell = badge(test.ruling);
    if (test.ruling == Ruling::unjudged) cell["verdict"] = "–";
    cell["tip"] = fmt::format("{}: {:.2f} s, {:.0f} MiB", test.name, test.seconds, test.memory_mib);
    view["cells"].push_back(cell);
  }
  for (const auto& [label, text] : findings(solution))
    view["findings"].push_back({{"label", label}, {"text", text}});
  return view;
}

std::string as_html(const GradingRun& run) {
  Json view{{"tally", tally(run.solutions)},
            {"passed_over", run.passed_over},
            {"any_passed_over", !run.passed_over.empty()}};
  for (const SolutionResult& solution : run.solutions) {
    view["solutions"].push_back(solution_view(solution, run, view["solutions"].size()));
    if (solution.ruling != Ruling::ac) view["any_failed"] = true;
    if (view.contains("tests")) continue;
    for (const TestResult& test : solution.tests) view["tests"].push_back(test.name);
  }
  for (const auto& [fault, count] : common_faults(run.solutions)) {
    view["any_mistakes"] = true;
    view["mistakes"].push_back(
        {{"name", entry(fault).name}, {"sentence", entry(fault).sentence}, {"count", count}});
  }
  return html_page("Hangman Judge results", "solutions.html", view);
}

}  // namespace

Report grading_report(const GradingRun& run) {
  return {[&](const Palette& palette) { return as_text(run, palette); },
          [&] { return json_report(run.command, grading_json(run)); },
          [&] { return as_junit(run); }, [&] { return as_html(run); }};
}

}  // namespace gallows::cli
