#include "cli/report/comparison.hpp"

#include <fmt/format.h>

#include "cli/report/comparison_json.hpp"
#include "cli/report/html.hpp"
#include "cli/report/junit.hpp"
#include "support/printable.hpp"
#include "support/text.hpp"

namespace gallows::cli {
namespace {

std::string outcome(const Comparison& result) {
  const std::string rounds = plural(result.rounds(), "round");
  return result.disagreements == 0
             ? "The judges agree on " + rounds
             : fmt::format("The judges disagree on {} of {}", result.disagreements, rounds);
}

std::string details(const Comparison& result) {
  if (!result.first) return "";
  const Round& round = result.first->round;
  return fmt::format(
      "  Smallest input    {} / {} / {} / -1\n  Reference judge   {}\n  Bitmask judge     {}\n",
      round.number, round.word, round.guesses, sentence(result.first->reference),
      sentence(result.first->candidate));
}

std::string as_text(const ComparisonRun& run, const Palette& palette) {
  const Comparison& result = run.result;
  if (result.rounds() == 0 && !run.errors.empty()) return "";
  return fmt::format("Played {}.\n{}: {} won, {} lost, {} chickened out.\n{}", printable(run.scope),
                     result.first ? palette.bad(outcome(result)) : palette.good(outcome(result)),
                     result.verdicts[0], result.verdicts[1], result.verdicts[2],
                     details(result) + shard_note(run.shard));
}

std::string as_html(const ComparisonRun& run) {
  return html_page("The bitmask judge against the reference judge", "comparison.html",
                   {{"scope", run.scope},
                    {"outcome", outcome(run.result)},
                    {"tone", run.result.first ? "bad" : "good"},
                    {"details", details(run.result)},
                    {"errors", run.errors}});
}

std::string as_junit(const ComparisonRun& run) {
  using enum JunitCase::Result;
  JunitSuite suite{
      "compare",
      {{run.scope, run.result.first ? failure : passed, outcome(run.result), details(run.result)}}};
  for (const std::string& message : run.errors) suite.cases.push_back({"input", error, message});
  return junit_report({suite});
}

}  // namespace

Report comparison_report(const ComparisonRun& run) {
  return {[&](const Palette& palette) { return as_text(run, palette); },
          [&] { return json_report("compare", comparison_json(run)); },
          [&] { return as_junit(run); }, [&] { return as_html(run); }};
}

}  // namespace gallows::cli
