#include "report/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "hangman/diagnosis/one_line.hpp"
#include "report/shards.hpp"
#include "report/words/campaign.hpp"
#include "report/words/data.hpp"
#include "report/words/judges.hpp"
#include "report/words/programs.hpp"
#include "report/words/review.hpp"
#include "report/words/suite.hpp"
#include "report/words/task_audit.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

std::string passed_over_text(const std::vector<LeftOut>& passed_over) {
  std::string text;
  for (const std::string& line : passed_over_lines(passed_over))
    text += "Passed over  " + printable(line) + '\n';
  return text;
}

std::string grid_row_text(const DataAudit& audit, Move move, int strokes, const Palette& palette) {
  std::string text = fmt::format("{:>4} ", strokes);
  for (const GridCell cell : grid_row(audit, move, strokes)) {
    switch (cell) {
      case GridCell::covered: text += palette.good("#"); break;
      case GridCell::missed: text += palette.bad("."); break;
      case GridCell::unreachable: text += ' '; break;
    }
  }
  return text;
}

std::string grids_text(const DataAudit& audit, const Palette& palette) {
  std::string text =
      "Kinds of guess, by letters hidden (across) and strokes drawn (down); # is covered, . is "
      "not\n";
  for (const auto& [left, right] :
       {std::pair{Move::new_hit, Move::repeated_hit}, {Move::new_miss, Move::repeated_miss}}) {
    text += fmt::format("\n     {0:<33}{1}\n     {2:<33}{2}\n", name(left), name(right),
                        "1   5    10   15   20   25");
    for (int strokes = 0; strokes < audit.rules.strokes; ++strokes) {
      const std::string line = grid_row_text(audit, left, strokes, palette) + "  " +
                               grid_row_text(audit, right, strokes, palette);
      text += fmt::format("{}\n", trim_end(line));
    }
  }
  return text;
}

std::string missing_pairs_text(const DataAudit& audit) {
  const std::vector<std::string> lines = missing_pair_lines(audit);
  if (lines.empty()) return "";
  return fmt::format("\nPairs of conditions that no round has\n  {}\n", fmt::join(lines, "\n  "));
}

}  // namespace

std::string painted(Verdict verdict, const Palette& palette) {
  if (verdict == Verdict::ac) return palette.good(name(verdict));
  return verdict == Verdict::unjudged ? palette.doubtful(name(verdict))
                                      : palette.bad(name(verdict));
}

std::string text_report(const CheckRun& run, const Palette& palette) {
  std::string head = painted(verdict_of(run), palette) + "  " + headline(run) + '\n';
  if (!run.review || run.result.verdict == Verdict::ac) return head;
  std::vector<Finding> found = cause_findings(all_causes(*run.review), {});
  if (run.review->causes.empty() && !run.review->is_every_round_right)
    found.insert(
        found.begin(),
        {"Cause",
         "This output does not single out a known mistake. No input shows more than that of "
         "`gallows probe`; `gallows test` runs the program, and can tell more."});
  for (Finding& later : std::span(found).subspan(found.empty() ? 0 : 1)) later.label = "and";
  return head + findings_text(found, palette.width());
}

std::string text_report(const ComparisonRun& run, const Palette& palette) {
  const Comparison& result = run.result;
  if (result.rounds() == 0 && !run.errors.empty()) return "";
  return fmt::format(
      "Played {}.\n{}: {} won, {} lost, {} chickened out.\n{}", printable(run.scope),
      result.first ? palette.bad(agreement_text(result)) : palette.good(agreement_text(result)),
      result.outcomes[0], result.outcomes[1], result.outcomes[2],
      disagreement_text(result) + shard_note(run.shard));
}

std::string text_report(const ValidationRun& run, const Palette& palette) {
  std::string text;
  for (const auto& [path, result, error] : run.files) {
    if (!error.empty()) continue;
    for (const Flaw& flaw : result.flaws) text += printable(describe(flaw, path)) + '\n';
    const std::string verdict =
        result.legal()
            ? palette.good("legal") + ", " + plural(result.rounds, "round")
            : palette.bad("illegal") + (result.fixable() ? "; `validate --fix` can clean it" : "");
    text += fmt::format("{}: {}\n", printable(path), verdict);
  }
  text += passed_over_text(run.passed_over);
  if (run.unchecked_answers == 0) return text;
  return text + plural(run.unchecked_answers, "answer") +
         " not checked; `gallows audit` does that.\n";
}

std::string text_report(const DataAudit& audit, const Palette& palette) {
  std::string text = audit.measured() ? grids_text(audit, palette) + missing_pairs_text(audit) : "";
  if (!audit.missed.empty())
    text += "\nWrong solutions that pass, and the smallest input that catches each\n";
  for (const auto& [fault, witness] : audit.missed) {
    text += fmt::format("  {}: {}\n      {}\n", palette.bad(fault->name), fault->sentence,
                        one_line(witness));
  }
  for (const AuditedFile& file : audit.files) {
    if (!complaints(file).empty()) text += '\n';
    for (const auto& [label, what, why] : complaints(file)) {
      text += fmt::format("{}  {}\n      {}\n", palette.bad(label), printable(what), why);
    }
  }
  if (!audit.passed_over.empty()) text += '\n' + passed_over_text(audit.passed_over);
  text += '\n';
  for (const auto& [figure, label] : figures(audit))
    text += palette.strong(figure) + ' ' + label + '\n';
  return text + impossible_faults_text(audit.impossible);
}

std::string text_report(const TaskAudit& audit, const Palette& palette) {
  std::string text;
  for (const auto& [heading, items] :
       sections_of(audit, MutantsListed::one_for_each_of_a_few_lines)) {
    text += fmt::format("{}{}\n", text.empty() ? "" : "\n", palette.strong(printable(heading)));
    for (const auto& [subject, result, summary, details] : items) {
      const std::array marks{palette.good("✓"), palette.bad("✗"), palette.doubtful("?")};
      text += fmt::format("{} {:<24} {}\n{}", marks.at(static_cast<std::size_t>(result)),
                          printable(subject) + ' ', printable(summary),
                          findings_text(details, palette.width()));
    }
  }
  return text;
}

std::string text_report(const SolutionsRun& run, const Palette& palette) {
  std::string text;
  for (const SolutionResult& solution : run.solutions) {
    const std::string verdict = solution.verdict == Verdict::ac
                                    ? palette.good(verdict_text(solution, run))
                                    : painted(solution.verdict, palette);
    text += fmt::format("{}  {}  {}\n{}", palette.strong(printable(solution.path)), verdict,
                        printable(headline(solution, run)),
                        findings_text(findings(solution), palette.width()));
  }
  return text + findings_text(campaign_findings(run), palette.width());
}

std::string closing_text(const SolutionsRun& run) {
  std::string text;
  for (const std::string& path : run.passed_over) text += printable(path) + "  passed over\n";
  text += shard_note(run.shard);
  if (run.solutions.size() != 1 || !run.passed_over.empty()) text += '\n' + tally(run) + '\n';
  for (const auto& [fault, count] : common_faults(run.solutions)) {
    if (count > 1) text += fmt::format("{:>4} with {}\n", count, fault->name);
  }
  if (run.circumstances) text += "Sandbox: " + printable(sandbox_text(*run.circumstances)) + '\n';
  return text;
}

std::string suite_text(const Suite& suite, const Rules& rules, const Groups& groups) {
  std::string text;
  for (const TestCase& test : suite.tests) {
    text += fmt::format("{:<18}{:>7}  {}\n", test.name, count_rounds(test.input.text()),
                        test.description);
  }
  if (!groups.empty()) text += fmt::format("\n{:<18}{:>7}{:>7}\n", "Group", "Points", "Tests");
  for (const Group& group : groups) {
    text += fmt::format("{:<18}{:>7}{:>7}\n", group.name, group.points,
                        std::ranges::count(suite.tests, group.name, &TestCase::group));
  }
  return fmt::format("{:<18}{:>7}\n", "Test", "Rounds") + text + '\n' + suite_summary(suite, rules);
}

}  // namespace gallows
