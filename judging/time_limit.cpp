#include "judging/time_limit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "support/parallel.hpp"

namespace gallows {
namespace {

struct Timing {
  const JuryProgram* solution;
  std::vector<TestResult> results;
  /// Why it does not count; empty if it does.
  std::string failure = {};
};

/// All solutions share the threads, so that a slow one does not leave any idle.
void time_all(std::vector<Timing>& timings, const Task& task, const std::vector<TestCase>& tests,
              const RunLimits& limits, std::size_t jobs) {
  std::mutex mutex;
  for_each_index(timings.size() * tests.size(), jobs, [&](std::size_t index) {
    Timing& timing = timings[index % timings.size()];
    const std::size_t number = index / timings.size();
    const TestCase& test = tests[number];
    std::unique_lock lock(mutex);
    if (!timing.failure.empty() || test.copy_of) return;
    lock.unlock();
    std::string failure;
    try {
      const Run run = judge_run(as_runnable(timing.solution->program(), task, limits, 1), test);
      timing.results[number] = result_of(test.name, run);
      if (run.verdict != Verdict::ac)
        failure =
            fmt::format("{} gets {} on {}", timing.solution->title(), name(run.verdict), test.name);
    } catch (const JuryError& error) {
      failure = error.what();
    }
    lock.lock();
    if (timing.failure.empty()) timing.failure = failure;
  });
  for (Timing& timing : timings) {
    for (std::size_t i = 0; i < tests.size(); ++i) {
      timing.results[i] = timing.results[tests[i].copy_of.value_or(i)];
      timing.results[i].name = tests[i].name;
    }
  }
}

}  // namespace

std::optional<DerivedLimit> derive_time_limit(const UserTask& task, RunLimits limits,
                                              std::size_t jobs, const Sink& warn) {
  constexpr double most_seconds = 30;
  const TaskFiles& files = task.files();
  const std::vector<TestCase>& tests = files.timed_tests.empty() ? files.tests : files.timed_tests;
  std::vector<Timing> timings;
  for (const JuryProgram& solution : task.solutions().all()) {
    if (!solution.source().is_typed && !tests.empty())
      timings.push_back({&solution, std::vector<TestResult>(tests.size())});
  }
  limits.cpu_seconds = most_seconds;
  time_all(timings, task, tests, limits, jobs);

  const auto [multiplier, resolution] = files.time_rule.value();
  std::optional<DerivedLimit> derived;
  std::vector<KnownRight> known_right;
  double slowest = -1;
  for (const auto& [solution, results, failure] : timings) {
    if (!failure.empty()) {
      warn(failure + "; it is not used");
      task.solutions().distrust(*solution);
      continue;
    }
    if (files.timed_tests.empty() && multiplier >= 1)
      known_right.push_back({solution->source().language, solution->source().code, results});
    const TestResult& worst = *std::ranges::max_element(results, {}, &TestResult::seconds);
    if (worst.seconds <= slowest) continue;
    slowest = worst.seconds;
    derived = {std::max(1.0, std::ceil(slowest * multiplier / resolution)) * resolution,
               fmt::format("{} times the {:.2f} s of {} on {}, rounded up", multiplier, slowest,
                           solution->source().code.name, worst.name),
               {}};
  }
  if (derived) derived->known_right = std::move(known_right);
  return derived;
}

}  // namespace gallows
