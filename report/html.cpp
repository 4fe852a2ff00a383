#include <fmt/format.h>

#include "hangman/diagnosis/one_line.hpp"
#include "report/forms.hpp"
#include "report/page.hpp"
#include "report/words/data.hpp"
#include "report/words/judges.hpp"
#include "report/words/programs.hpp"
#include "report/words/suite.hpp"
#include "report/words/task_audit.hpp"

namespace gallows {

namespace {

ViewFields fault_view(const Fault* fault) {
  return {{"name", std::string(fault->name)}, {"sentence", std::string(fault->sentence)}};
}

ViewFields cell_view(GridCell cell) {
  if (cell == GridCell::unreachable) return {};
  if (cell == GridCell::covered) return {{"tone", "good"}, {"mark", "✓"}};
  return {{"tone", "bad"}, {"mark", "×"}};
}

ViewFields grid_view(const DataAudit& audit, Move move) {
  ViewList columns;
  for (int hidden = 1; hidden <= alphabet_size; ++hidden) {
    columns.emplace_back(std::to_string(hidden));
  }
  ViewList rows;
  for (int strokes = 0; strokes < audit.rules.strokes; ++strokes) {
    rows.emplace_back(ViewFields{{"strokes", std::to_string(strokes)},
                                 {"cells", list_of(grid_row(audit, move, strokes), cell_view)}});
  }
  return {{"move", std::string(name(move))}, {"columns", columns}, {"rows", rows}};
}

ViewFields item_view(const AuditItem& item) {
  constexpr std::array tones{"good", "bad", "doubtful"};
  constexpr std::array marks{"✓", "✗", "?"};
  return {{"subject", item.subject},
          {"tone", tones.at(static_cast<std::size_t>(item.result))},
          {"mark", marks.at(static_cast<std::size_t>(item.result))},
          {"summary", item.summary},
          {"has_details", !item.details.empty()},
          {"details", findings_html(item.details)}};
}

ViewFields test_view(const TestResult& test) {
  return {
      {"verdict", test.verdict == Verdict::unjudged ? "–" : std::string(name(test.verdict))},
      {"tone", tone_of(test.verdict)},
      {"tip", fmt::format("{}: {:.2f} s, {:.0f} MiB", test.name, test.seconds, test.memory_mib)}};
}

bool has_remarks(const SolutionResult& solution) {
  return solution.verdict != Verdict::ac || !solution.note.empty();
}

ViewFields solution_view(const SolutionResult& solution, const SolutionsRun& run, std::size_t id) {
  return {{"id", std::to_string(id)},
          {"path", solution.path},
          {"verdict", verdict_text(solution, run)},
          {"tone", tone_of(solution.verdict)},
          {"headline", headline(solution, run)},
          {"has_remarks", has_remarks(solution)},
          {"passed", std::to_string(passed(solution))},
          {"cells", list_of(solution.tests, test_view)},
          {"sources", sources_html(solution, fmt::format("s{}", id))},
          {"findings", findings_html(findings(solution), solution, fmt::format("s{}", id))}};
}

}  // namespace

std::string html_report(const ComparisonRun& run) {
  return page("The bitmask judge against the reference judge", "comparison.html",
              {{"scope", run.scope},
               {"outcome", agreement_text(run.result)},
               {"tone", run.result.first ? "bad" : "good"},
               {"details", disagreement_text(run.result)},
               {"errors", ViewList(run.errors.begin(), run.errors.end())}});
}

std::string html_report(const DataAudit& audit) {
  ViewList tiles;
  for (const auto& [value, label] : figures(audit)) {
    tiles.emplace_back(ViewFields{{"figure", value}, {"label", label}});
  }
  ViewList problems;
  for (const AuditedFile& file : audit.files) {
    for (const auto& [label, what, why] : complaints(file)) {
      problems.emplace_back(ViewFields{{"label", label}, {"what", what}, {"why", why}});
    }
  }
  ViewList missed;
  for (const auto& [fault, witness] : audit.missed) {
    ViewFields row = fault_view(fault);
    row.emplace("witness", one_line(witness));
    missed.emplace_back(row);
  }
  const std::vector<std::string> passed_over = passed_over_lines(audit.passed_over);
  const std::vector<std::string> missing_pairs = missing_pair_lines(audit);
  return page("Audit of Hangman Judge test data", "audit.html",
              {{"scope", rules_text(audit.rules)},
               {"tiles", tiles},
               {"measured", audit.measured()},
               {"any_passed_over", !passed_over.empty()},
               {"passed_over", ViewList(passed_over.begin(), passed_over.end())},
               {"any_problems", !problems.empty()},
               {"problems", problems},
               {"grids", list_of(all_moves, [&](Move move) { return grid_view(audit, move); })},
               {"any_missing_pairs", !missing_pairs.empty()},
               {"missing_pairs", ViewList(missing_pairs.begin(), missing_pairs.end())},
               {"any_missed", !missed.empty()},
               {"missed", missed},
               {"caught", fmt::format("{}", fmt::join(fault_names(caught(audit)), ", "))},
               {"impossible", impossible_faults_text(audit.impossible)}});
}

std::string html_report(const TaskAudit& audit) {
  std::vector<AuditSection> sections = sections_of(audit, MutantsListed::all);
  // A page is read from the top, and a terminal from the bottom.
  std::ranges::reverse(sections);
  const auto section_view = [](const AuditSection& section) {
    return ViewFields{{"heading", section.heading}, {"items", list_of(section.items, item_view)}};
  };
  return page("Audit of " + audit.title, "task_audit.html",
              {{"sections", list_of(sections, section_view)}});
}

std::string html_report(const SolutionsRun& run) {
  ViewList solutions;
  ViewList test_names;
  bool any_remarks = false;
  for (const SolutionResult& solution : run.solutions) {
    solutions.emplace_back(solution_view(solution, run, solutions.size()));
    any_remarks = any_remarks || has_remarks(solution);
    if (!test_names.empty()) continue;
    for (const TestResult& test : solution.tests) test_names.emplace_back(test.name);
  }
  ViewList mistakes;
  for (const auto& [fault, count] : common_faults(run.solutions)) {
    ViewFields row = fault_view(fault);
    row.emplace("count", std::to_string(count));
    mistakes.emplace_back(row);
  }
  return page(run.user_task().value_or(hangman_title) + " results", "solutions.html",
              {{"tally", tally(run)},
               {"has_record", run.circumstances.has_value()},
               {"record", findings_html(record_of(run))},
               {"tests", test_names},
               {"solutions", solutions},
               {"any_mistakes", !mistakes.empty()},
               {"mistakes", mistakes},
               {"any_remarks", any_remarks},
               {"any_passed_over", !run.passed_over.empty()},
               {"passed_over", ViewList(run.passed_over.begin(), run.passed_over.end())}});
}

}  // namespace gallows
