#include "cli/campaigns.hpp"
#include "cli/fixes.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/publish.hpp"
#include "cli/task_options.hpp"
#include "report/forms.hpp"

namespace gallows::cli {
namespace {

/// The findings' manifest has Hangman's rules, but not the rest of what a verdict depends on.
std::vector<std::string> replay_command(const Arguments& arguments, const std::string& findings,
                                        const Fuzzed& fuzzed) {
  const std::string& path = fuzzed.result.solution.path;
  // `test` needs answers. A campaign starts with its findings.
  const bool has_answer = fuzzed.result.failing->has_answer;
  Words words = has_answer
                    ? Words{"gallows", "test", path, "--tests", findings}
                    : Words{"gallows", "fuzz", path, "--out", arguments.text("out"), "--runs", "1"};
  if (has_answer && fuzzed.needs_sanitizers) words.emplace_back("--sanitize");
  for (const Option& option : join({task_options(), judging_options()})) {
    if (arguments.has(option.name))
      append(words, {"--" + option.name, arguments.text(option.name)});
  }
  return words;
}

Exit fuzz_solution(const Arguments& arguments) {
  const SearchBudget budget = search_budget(arguments);
  const ChosenTask chosen(arguments, Purpose::searching);
  const Submission submission = chosen.only_submission();
  const std::optional<CampaignFolder> folder = open_campaign_folder(arguments, chosen);
  std::vector<std::string> read = chosen.paths();
  read.push_back(submission.path);
  std::optional<Output> summary;
  if (folder) summary.emplace(arguments, folder->summary(), Content::report, read);
  const Publisher publisher(arguments, read);

  SolutionsRun run{.command = "fuzz", .seed = search_seed(arguments)};
  if (summary) summary->write(unfinished_markdown_report(run));
  const OpenTask open = chosen.open();
  run.circumstances = open.circumstances_for({submission});
  const Fuzzed fuzzed =
      run_campaign({arguments, open, submission, folder ? &*folder : nullptr, run.seed, budget});
  const SearchResult& result = fuzzed.result;
  run.solutions = {result.solution};
  run.cases = result.cases;
  run.fuzz = {fuzzed.figures, fuzzed.needs_sanitizers};
  if (folder && result.failing) {
    run.fuzz->replay = replay_command(arguments, folder->findings(), fuzzed);
    chosen.save(folder->findings(), *result.failing);
  }
  if (summary) summary->write(markdown_report(run));
  publisher.publish(report_of(run), [&] {
    if (result.failing) chosen.save_if_asked(*result.failing);
    const bool is_fixed = look_for_fixes(run, open, arguments, publisher);
    if (summary && is_fixed) summary->write(markdown_report(run));
    return is_fixed;
  });
  // A program that does not compile has not been fuzzed.
  return result.solution.verdict == Verdict::ce ? Exit::trouble : exit_for(run);
}

}  // namespace

Command fuzz_command() {
  return {
      .name = "fuzz",
      .operands = "SOLUTION",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "search hard for a rare input that a program fails",
      .description =
          "Runs SOLUTION on the tests, and then keeps changing inputs until one fails or the time "
          "is "
          "up. On Hangman, C and C++ run under libFuzzer if there is a clang, so that the "
          "program's "
          "own code guides the search. For a problem of your own, it varies the random numbers "
          "that "
          "its --generator draws. A failure is explained as by `gallows test`. Exits with 1 if it "
          "finds one, and with 2 if it could not fuzz.",
      .example = "gallows fuzz solution.cpp --seconds 300 --out campaign",
      .common = {"seconds", "out", "task"},
      .options =
          join({task_options(),
                budget_options("60"),
                {search_seed_option(),
                 {"out", "DIR",
                  "keep the search and what it finds in DIR, and go on from there next time"}},
                running_options(),
                {html_option()},
                rule_options()}),
      .run = fuzz_solution,
  };
}

}  // namespace gallows::cli
