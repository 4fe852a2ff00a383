#include "checker/program/stress.hpp"

#include "cli/console.hpp"
#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "cli/publish.hpp"

namespace gallows::cli {
namespace {

Exit stress_test(const Arguments& arguments) {
  const Conditions chosen = conditions(arguments, {});
  const double seconds = arguments.real("seconds", 0.01, 1e6);
  const std::size_t threads = jobs(arguments);
  const std::string seed = search_seed(arguments);
  const Submission submission = only_submission(arguments);
  const Publisher publisher(arguments, {submission.path});
  const Language* const language = submission.language;
  if (arguments.has("sanitize") && language != nullptr && language->sanitizer_flags.empty()) {
    throw UsageError("--sanitize needs a C or C++ source");
  }

  Stressed result;
  SolutionsRun run{.command = "stress", .seed = seed};
  {
    const Sandbox sandbox = open_sandbox(arguments, {});
    run.circumstances = circumstances_of(sandbox, {submission}, chosen);
    ProgressBar bar;
    result = stress(submission, {sandbox, chosen, seed, seconds, checks(arguments), threads,
                                 [&](double done) { bar.show(done); }});
  }
  run.solutions = {result.solution};
  run.rounds = result.rounds;
  publisher.publish(report_of(run));
  if (!result.failing_input.empty()) save_if_asked(arguments, result.failing_input, chosen.rules);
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
      .options = join(
          {{{"seconds", "SEC", "how long to go on", "10"}, search_seed_option(), sanitize_option()},
           running_options(),
           rule_options()}),
      .run = stress_test,
  };
}

}  // namespace gallows::cli
