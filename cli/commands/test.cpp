#include "cli/console.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/publish.hpp"
#include "cli/seed.hpp"
#include "explain/solutions.hpp"
#include "report/identity.hpp"

namespace gallows::cli {
namespace {

Exit test(const Arguments& arguments) {
  const DataSet own = own_data(arguments);
  const Rules rules = chosen_rules(arguments, own);
  const RunLimits limits = run_limits(arguments, own);
  const std::size_t threads = jobs(arguments);
  const Shard share = shard(arguments);
  const Submissions submissions = find_submissions(arguments.operands(), encoding(arguments));
  std::vector<std::string> read = own.paths();
  for (const Submission& submission : submissions.found) read.push_back(submission.path);
  const Publisher publisher(arguments, read);
  const Hangman task = hangman_with(arguments, rules, chosen_tests(arguments, own, rules));
  SolutionsRun run{.command = "test", .passed_over = submissions.passed_over};
  if (!arguments.has("tests")) run.seed = shown_seed(arguments);
  if (arguments.has("shard"))
    run.shard = {share, identity_of(submissions.found, conditions_hash(arguments, task, limits))};
  std::vector<Submission> ours;
  for (std::size_t i = 0; i < submissions.found.size(); ++i) {
    if (share.owns(i)) ours.push_back(submissions.found[i]);
  }
  {
    const Sandbox sandbox = open_sandbox(arguments, own);
    run.circumstances = circumstances_of(sandbox, ours, task, limits);
    record_tests(arguments, task.tests(), *run.circumstances);
    ProgressBar bar;
    run.solutions =
        judge_all(sandbox, ours,
                  {task, limits, threads, [&](double done) { bar.show(done); }, checks(arguments)});
  }
  publisher.publish(report_of(run));
  for (const SolutionResult& solution : run.solutions) save_if_asked(arguments, solution, rules);
  return exit_for(run);
}

}  // namespace

Command test_command() {
  return {
      .name = "test",
      .operands = "SOLUTION...",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .summary = "judge programs, shrink their failures and name their bugs",
      .description =
          "Compiles each SOLUTION, which is a source in " + language_names() +
          ", an executable, or a folder of them, and runs it on the suite in a sandbox. A failure "
          "is shrunk to a small input, and its cause is named, with the line where that can be "
          "told. Exits with 1 if one is not AC, and with 2 if one could not be judged.",
      .example = "gallows test submissions/ --html report.html",
      .options = join({{tests_option(), public_seed_option(), sanitize_option()},
                       running_options(),
                       {html_option(), shard_option()},
                       rule_options()}),
      .run = test,
  };
}

}  // namespace gallows::cli
