#include "cli/console.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/publish.hpp"
#include "explain/solutions.hpp"

namespace gallows::cli {
namespace {

Exit stress_test(const Arguments& arguments) {
  const Hangman task(chosen_rules(arguments, {}), arguments.choice<Whitespace>("whitespace"));
  const RunLimits limits = run_limits(arguments, {});
  const SearchBudget budget = search_budget(arguments);
  const std::size_t threads = jobs(arguments);
  const std::string seed = search_seed(arguments);
  const Submission submission = only_submission(arguments);
  const Publisher publisher(arguments, {submission.path});
  const Language* const language = submission.language;
  if (arguments.has("sanitize") && language != nullptr && language->sanitizer_flags.empty()) {
    throw UsageError("--sanitize needs a C or C++ source");
  }

  SearchResult result;
  SolutionsRun run{.command = "stress", .seed = seed};
  {
    const Sandbox sandbox = open_sandbox(arguments, {});
    run.circumstances = circumstances_of(sandbox, {submission}, task, limits);
    ProgressBar bar;
    result =
        stress(sandbox, submission,
               {task, limits, threads, [&](double done) { bar.show(done); }, checks(arguments)},
               seed, budget);
  }
  run.solutions = {result.solution};
  run.cases = result.cases;
  publisher.publish(report_of(run));
  if (!result.failing_input.empty()) save_if_asked(arguments, result.failing_input, task.rules());
  return exit_for(run);
}

}  // namespace

Command stress_command() {
  return {
      .name = "stress",
      .operands = "SOLUTION",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "feed a program fresh inputs until one fails",
      .description =
          "Runs SOLUTION on generated inputs until one fails or the time is up. A failure is "
          "shrunk and named as by `gallows test`, with the seed that repeats it.",
      .example = "gallows stress solution.cpp --sanitize --save failures",
      .options = join({budget_options("10"),
                       {search_seed_option(), sanitize_option()},
                       running_options(),
                       rule_options()}),
      .run = stress_test,
  };
}

}  // namespace gallows::cli
