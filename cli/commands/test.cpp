#include "cli/chosen_task.hpp"
#include "cli/console.hpp"
#include "cli/fixes.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/publish.hpp"
#include "cli/seed.hpp"
#include "cli/task_options.hpp"
#include "explain/solutions.hpp"
#include "report/identity.hpp"

namespace gallows::cli {
namespace {

SolutionsRun judge_share(const Arguments& arguments, const OpenTask& open,
                         const Submissions& submissions, const Shard& share) {
  SolutionsRun run{.command = "test", .passed_over = submissions.passed_over};
  if (!has_own_tests(arguments)) run.seed = shown_seed(arguments);
  if (arguments.has("shard"))
    run.shard = {share, identity_of(submissions.found, open.conditions_hash(arguments))};
  std::vector<Submission> ours;
  for (std::size_t i = 0; i < submissions.found.size(); ++i) {
    if (share.owns(i)) ours.push_back(submissions.found[i]);
  }
  run.circumstances = open.circumstances_for(ours);
  ProgressBar bar;
  run.solutions = judge_all(*open.sandbox, ours,
                            open.judge_options(arguments, [&](double done) { bar.show(done); }));
  return run;
}

Exit test(const Arguments& arguments) {
  const Shard share = shard(arguments);
  const ChosenTask chosen(arguments, Purpose::testing);
  const Submissions submissions = chosen.submissions();
  std::vector<std::string> read = chosen.paths();
  for (const Submission& submission : submissions.found) read.push_back(submission.path);
  const Publisher publisher(arguments, read);
  const OpenTask open = chosen.open();
  SolutionsRun run = judge_share(arguments, open, submissions, share);
  publisher.publish(report_of(run), [&] {
    for (const SolutionResult& solution : run.solutions) chosen.save_if_asked(solution);
    return look_for_fixes(run, open, arguments, publisher);
  });
  return exit_for(run);
}

}  // namespace

Command test_command() {
  return {
      .name = "test",
      .operands = "SOLUTION...",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .summary = "judge programs, and find their bugs",
      .description =
          "Compiles each SOLUTION, which is a source in " + language_names() +
          ", an executable, or a folder of them, and runs it in a sandbox, on Hangman's tests or "
          "on your own --task. A failure "
          "is shrunk to a small input, and its cause is named, with the line where that can be "
          "told. Exits with 1 if one is not AC, and with 2 if one could not be judged.",
      .example = "gallows test submissions/ --html report.html",
      .common = {"task", "tests", "time-limit", "fix-seconds", "html"},
      .options = join({task_options(),
                       {tests_option(), public_seed_option(), sanitize_option()},
                       running_options(),
                       {html_option(), shard_option()},
                       rule_options()}),
      .run = test,
  };
}

}  // namespace gallows::cli
