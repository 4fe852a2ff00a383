#include "judging/shrinking.hpp"

#include <algorithm>

namespace gallows {
namespace {

/// The budget for a failure in which each run goes on until it meets a limit.
constexpr std::size_t costly_runs = 80;

/// A shrunk failure must repeat once for each hundred runs of the budget, and at least four times.
constexpr std::size_t runs_per_confirmation = 100;
constexpr std::size_t fewest_confirmations = 4;

/// Making and checking a large input takes Gallows longer than it takes a fast program to read it.
constexpr std::uint64_t most_bytes_for_shrinking = 400'000'000;

std::size_t budget_for(const Pace& pace, Verdict verdict) {
  const bool costly = verdict == Verdict::tle || verdict == Verdict::mle || verdict == Verdict::ole;
  return costly ? std::min(pace.affordable_runs, costly_runs) : pace.affordable_runs;
}

std::size_t confirmations_for(const Pace& pace, Verdict verdict) {
  if (verdict == Verdict::tle) return 1;
  return std::max(fewest_confirmations, budget_for(pace, verdict) / runs_per_confirmation);
}

bool is_slow_to_start(const Pace& pace) { return pace.ample_seconds > Pace{}.ample_seconds; }

/// Runs a program on candidates, within the time that one step of shrinking may take.
class Step {
 public:
  Step(const Runnable& program, const TestCase& first, Verdict verdict)
      : program_(&program), first_(&first), verdict_(verdict) {}

  /// The task may have no way to answer the first test again.
  TestCase test_for(const Blob& input) const {
    return input == first_->input ? *first_ : program_->task->test_for(input);
  }

  /// Each run that it makes is held to `limits`.
  Retry retry(const RunLimits& limits) {
    const auto fails = [this, limits](const Blob& input) {
      bytes_fed_ += input.size();
      return run(test_for(input), limits, Keep::first_lines).verdict == verdict_;
    };
    const auto run_whole = [this, limits](const Blob& input) {
      return run(test_for(input), limits, Keep::all_that_could_be_explained);
    };
    return {fails, run_whole,
            [this] { return allowance_.spent() || bytes_fed_ > most_bytes_for_shrinking; },
            verdict_};
  }

  /// Nothing unless the program gets the verdict every time.
  std::optional<Failure> confirmed(const ShrunkInput& shrunk) {
    const TestCase test = test_for(shrunk.input);
    // A test that was not shrunk has failed twice by now, and may be slow.
    const bool is_unshrunk = !shrunk.minimal && shrunk.input == first_->input;
    for (std::size_t left = is_unshrunk ? 1 : confirmations_for(program_->pace, verdict_);;
         --left) {
      Run again = run(test, program_->limits, Keep::all_that_could_be_explained);
      if (again.verdict != verdict_) return std::nullopt;
      if (left == 1 || allowance_.spent())
        return Failure{test, std::move(again), shrunk.minimal, shrunk.origin};
    }
  }

 private:
  Run run(const TestCase& test, const RunLimits& limits, Keep keep) {
    Run result = judge_run(*program_->task, program_->run, test, limits, keep);
    allowance_.charge(result);
    return result;
  }

  const Runnable* program_;
  const TestCase* first_;
  Verdict verdict_;
  Allowance allowance_{30, 10};
  std::uint64_t bytes_fed_ = 0;
};

}  // namespace

std::optional<TestCase> failing_part(const Runnable& program, const TestCase& test,
                                     Verdict verdict) {
  Step step(program, test, verdict);
  const std::optional<Blob> part =
      program.task->shrinker().failing_part(test.input, step.retry(program.limits));
  return part ? std::optional(step.test_for(*part)) : std::nullopt;
}

std::optional<Failure> shrink_failure(const Runnable& program, const TestCase& test,
                                      const Run& failure) {
  const Shrinker& shrinker = program.task->shrinker();
  const Verdict verdict = failure.verdict;
  Step guessing(program, test, verdict);
  const std::optional<ShrunkInput> guess = shrinker.guess(failure, guessing.retry(program.limits));
  Step step(program, test, verdict);
  if (guess && is_slow_to_start(program.pace)) {
    if (std::optional<Failure> found = step.confirmed(*guess)) return found;
  }

  // A hang shows itself in far less than the time limit. What is found that way is tried again
  // under the real one.
  RunLimits hurried = program.limits;
  if (verdict == Verdict::tle)
    hurried.cpu_seconds = std::min(hurried.cpu_seconds, program.pace.ample_seconds);
  const Retry retry = step.retry(hurried);
  const bool has_head_start = guess && retry.fails(guess->input);
  if (!has_head_start && verdict != Verdict::tle && !retry.fails(test.input)) return std::nullopt;
  std::optional<Failure> found =
      step.confirmed(shrinker.shrink(has_head_start ? step.test_for(guess->input) : test, retry,
                                     budget_for(program.pace, verdict)));
  // If it is slow, and not stuck, it takes a large input to show that.
  return !found && verdict == Verdict::tle ? step.confirmed({test.input}) : found;
}

std::optional<Failure> shrink_by_causes(const Runnable& program, const Failure& failure,
                                        const Causes& causes) {
  const Task& task = *program.task;
  const std::optional<ShrunkInput> shrunk =
      task.shrinker().shrink_by_causes(failure.test.input, failure.run.verdict, causes);
  if (!shrunk) return std::nullopt;
  const TestCase test = task.test_for(shrunk->input);
  Run run = judge_run(program, test, Keep::all_that_could_be_explained);
  if (run.verdict != failure.run.verdict) return std::nullopt;
  return Failure{test, std::move(run), shrunk->minimal};
}

}  // namespace gallows
