#include "explain/explanation.hpp"

#include "explain/detectors.hpp"
#include "judging/shrinking.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

ShownInput shown(const Blob& input, const Explainer& explainer) {
  std::string text = input.text();
  std::string one_line = explainer.one_line(text);
  return {std::move(text), std::move(one_line)};
}

Counterexample counterexample_of(const Failure& failure, const Explainer& explainer) {
  const Run& run = failure.run;
  Counterexample example{shown(failure.test.input, explainer), failure.test.answer.text(),
                         run.output, failure.minimal};
  example.origin = failure.origin;
  if (run.finished() && !run.difference) example.checker_message = run.message;
  if (!run.difference) return example;
  // Blanks at the ends of a line would not show without quotes.
  const auto shown_line = [&](const std::string& line) {
    if (line.empty()) return std::string("(the end of the output)");
    return run.verdict == Verdict::pe ? quote(line) : escaped(line);
  };
  example.expected_line = shown_line(run.difference->expected);
  example.got_line = shown_line(run.difference->got);
  example.working = explainer.working(*run.difference);
  return example;
}

/// Hands over what the detectors have found, even if a later one throws.
void find_causes(const Runnable& program, const Failure& failure, Causes& causes) {
  Evidence evidence(program, failure);
  try {
    run_detectors(evidence);
  } catch (...) {
    causes = evidence.found;
    throw;
  }
  causes = evidence.found;
}

/// An input that the program passes, and that differs from the failing one as little as a few runs
/// can find.
std::optional<ShownInput> nearest_passing(const Runnable& program, const Failure& failure) {
  // Each run that sleeps until it is stopped takes over a second.
  constexpr int most_waits = 2;
  const Task& task = *program.task;
  Evidence evidence(program, failure);
  int waits = 0;
  for (const Blob& input : task.shrinker().neighbours(failure.test.input)) {
    if (!task.is_legal(input)) continue;
    const TestCase test = task.test_for(input);
    const Run run = failure.run.finished() ? evidence.run(program.run, test)
                                           : evidence.run_briefly(program.run, test);
    if (run.verdict == Verdict::ac) return shown(input, task.explainer());
    if (run.usage.exceeded == Exceeded::idle_time && ++waits == most_waits) break;
  }
  return std::nullopt;
}

/// Each step adds to `found`, so that what comes before a mishap is kept.
void take_steps(const Runnable& program, const TestCase& test, const Run& first_run,
                Explanation& found) {
  const Explainer& explainer = program.task->explainer();
  found.errors = first_run.errors;
  const std::optional<TestCase> part = failing_part(program, test, first_run.verdict);
  if (!part) {
    found.hint = "the test is too large to shrink whole, and no part of it was seen to fail alone";
    return;
  }
  std::optional<Failure> shrunk = shrink_failure(program, *part, first_run);
  found.flaky = !shrunk;
  if (found.flaky) {
    // Only what is wrong with its memory can be told of a program that does not repeat itself.
    Evidence evidence(program, {*part, first_run});
    found.causes = detect_by_checked_build(evidence);
    return;
  }
  found.errors = shrunk->run.errors;
  if (shrunk->test.input.size() + shrunk->test.answer.size() > explainer.most_shown_bytes()) {
    found.hint = "the failing input and its answer are too large to show";
    return find_causes(program, *shrunk, found.causes);
  }
  found.counterexample = counterexample_of(*shrunk, explainer);

  find_causes(program, *shrunk, found.causes);
  const bool knows_the_game = !explainer.detectors().empty();
  if (knows_the_game && found.causes.empty() && program.keeps_timing_out && first_run.finished())
    found.hint = "it also runs out of time on other tests, so its game was not looked into";
  if (auto smaller =
          shrunk->minimal ? std::nullopt : shrink_by_causes(program, *shrunk, found.causes)) {
    shrunk = std::move(smaller);
    found.counterexample = counterexample_of(*shrunk, explainer);
  }
  found.counterexample->nearest_passing = nearest_passing(program, *shrunk);
}

}  // namespace

Explanation explain_failure(const Runnable& program, const TestCase& test, const Run& failure) {
  Explanation found;
  try {
    take_steps(program, test, failure, found);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& mishap) {
    found.hint = std::string("the search for the cause stopped early: ") + mishap.what();
  }
  return found;
}

}  // namespace gallows
