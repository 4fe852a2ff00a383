#include "cli/chosen_task.hpp"
#include "cli/console.hpp"
#include "cli/fixes.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/publish.hpp"
#include "cli/task_options.hpp"
#include "explain/solutions.hpp"

namespace gallows::cli {
namespace {

Exit stress_test(const Arguments& arguments) {
  const SearchBudget budget = search_budget(arguments);
  const ChosenTask chosen(arguments, Purpose::searching);
  const Submission submission = chosen.only_submission();
  std::vector<std::string> read = chosen.paths();
  read.push_back(submission.path);
  const Publisher publisher(arguments, read);
  const Language* const language = submission.language;
  if (arguments.has("sanitize") && language != nullptr && language->sanitizer_flags.empty()) {
    throw UsageError("--sanitize needs a C or C++ source");
  }

  SearchResult result;
  SolutionsRun run{.command = "stress", .seed = search_seed(arguments)};
  const OpenTask open = chosen.open();
  run.circumstances = open.circumstances_for({submission});
  {
    ProgressBar bar;
    result = stress(*open.sandbox, submission,
                    open.judge_options(arguments, [&](double done) { bar.show(done); }), run.seed,
                    budget);
  }
  run.solutions = {result.solution};
  run.cases = result.cases;
  publisher.publish(report_of(run), [&] {
    if (result.failing) chosen.save_if_asked(*result.failing);
    return look_for_fixes(run, open, arguments, publisher);
  });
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
          "explained as by `gallows test`, with the seed that repeats it. For a problem of "
          "your own, give its --generator and a --reference, such as a brute force.",
      .example = "gallows stress mine.cpp --reference brute.py --generator gen.py",
      .common = {"reference", "generator", "task", "seconds", "seed"},
      .options = join({task_options(),
                       budget_options("10"),
                       {search_seed_option(), sanitize_option()},
                       running_options(),
                       rule_options()}),
      .run = stress_test,
  };
}

}  // namespace gallows::cli
