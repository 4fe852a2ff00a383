#include "checker/data/load.hpp"
#include "checker/data/store.hpp"
#include "cli/console.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/publish.hpp"
#include "hangman/fuzzing/campaign.hpp"
#include "hangman/fuzzing/campaign_folder.hpp"
#include "report/forms.hpp"
#include "report/words/campaign.hpp"
#include "task/data/disk.hpp"

namespace gallows::cli {
namespace {

namespace fs = std::filesystem;

/// Nothing without --out. A folder that cannot be written is found out before the work starts.
std::optional<CampaignFolder> open_folder(const Arguments& arguments, const Rules& rules) {
  if (!arguments.has("out")) return std::nullopt;
  CampaignFolder folder(arguments.text("out"), rules);
  create_folder(arguments.text("out"));
  if (!arguments.has("force") && folder.has_foreign_corpus()) {
    throw Error(folder.corpus_file().string() +
                " is not as a campaign wrote it, and writing to it would lose it; give it another "
                "name, under which it is still read, or give --force");
  }
  return folder;
}

std::vector<TestCase> earlier_findings(const CampaignFolder& folder, const Rules& rules) {
  const std::vector<fs::path> files = list_files(folder.findings(), Links::follow).files;
  if (std::ranges::count(files, ".in", extension_of) == 0) return {};
  return load_tests(find_tests({folder.findings()}, {}, read_stated_tests), rules, print_warning);
}

/// The findings' manifest has the rules, but not the rest of what a verdict depends on.
std::vector<std::string> replay_command(const Arguments& arguments, const CampaignFolder& folder,
                                        const Fuzzed& fuzzed) {
  std::vector<std::string> words{"gallows", "test", fuzzed.result.solution.path, "--tests",
                                 folder.findings()};
  if (fuzzed.needs_sanitizers) words.emplace_back("--sanitize");
  for (const Option& option : judging_options()) {
    const std::string name(option.name);
    if (arguments.has(name)) append(words, {"--" + name, arguments.text(name)});
  }
  return words;
}

Exit fuzz_solution(const Arguments& arguments) {
  const Hangman task(chosen_rules(arguments, {}), arguments.choice<Whitespace>("whitespace"));
  const RunLimits limits = run_limits(arguments, {});
  const SearchBudget budget = search_budget(arguments);
  const std::size_t threads = jobs(arguments);
  const Submission submission = only_submission(arguments);
  const std::optional<CampaignFolder> folder = open_folder(arguments, task.rules());
  std::optional<Output> summary;
  if (folder) summary.emplace(arguments, folder->summary(), Content::report, arguments.operands());
  const Publisher publisher(arguments, {submission.path});
  warn_of_capped_suite(task.rules());
  Corpus corpus = folder ? folder->read_corpus(print_warning) : Corpus(task.rules());
  const std::vector<TestCase> findings =
      folder ? earlier_findings(*folder, task.rules()) : std::vector<TestCase>();

  Fuzzed fuzzed;
  const SearchResult& result = fuzzed.result;
  SolutionsRun run{.command = "fuzz", .seed = search_seed(arguments)};
  {
    if (summary) summary->write(unfinished_markdown_report(run));
    const Sandbox sandbox = open_sandbox(arguments, {});
    run.circumstances = circumstances_of(sandbox, {submission}, task, limits);
    const StatusLine status;
    status.show("Building it, and running the suite");
    const auto show = [&](const FuzzFigures& figures) { status.show(progress_text(figures)); };
    const auto keep = [&](const Corpus& grown) {
      if (folder) folder->write_corpus(grown);
    };
    fuzzed = fuzz(submission,
                  {sandbox, task, limits, run.seed, budget, threads, findings, show, keep}, corpus);
  }
  run.solutions = {result.solution};
  run.cases = result.cases;
  run.fuzz = {fuzzed.figures, fuzzed.needs_sanitizers};
  const bool has_failed = !result.failing_input.empty();
  if (folder && has_failed) run.fuzz->replay = replay_command(arguments, *folder, fuzzed);
  if (folder && has_failed)
    save_case(folder->findings(), run.command, result.failing_input, task.rules());
  if (summary) summary->write(markdown_report(run));
  publisher.publish(report_of(run));
  if (has_failed) save_if_asked(arguments, result.failing_input, task.rules());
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
      .summary = "search for the rare input that a program fails, guided by its code",
      .description =
          "Runs SOLUTION on the suite, and then on legal inputs that are mutated from it, until "
          "one fails or the time is up. "
          "C and C++ run under libFuzzer, ASan and UBSan if there is a clang; any other program "
          "gets the same mutations without coverage. "
          "A failure is shrunk and named as by `gallows test`. Exits with 1 if it finds one, and "
          "with 2 if it could not fuzz.",
      .example = "gallows fuzz solution.cpp --seconds 300 --out campaign",
      .options = join({budget_options("60"),
                       {search_seed_option(),
                        {"out", "DIR",
                         "keep the corpus, the findings and a summary here, and resume from them"}},
                       running_options(),
                       {html_option()},
                       rule_options()}),
      .run = fuzz_solution,
  };
}

}  // namespace gallows::cli
