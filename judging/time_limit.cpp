#include "judging/time_limit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gallows {

DerivedLimit limit_from(const JuryRuns& slowest, const TimeRule& rule) {
  const TestResult& worst = slowest.slowest();
  return {
      std::max(1.0, std::ceil(worst.seconds * rule.multiplier / rule.resolution)) * rule.resolution,
      fmt::format("{} times the {:.2f} s of {} on {}, rounded up", rule.multiplier, worst.seconds,
                  slowest.program->source().code.name, worst.name),
      {}};
}

std::optional<DerivedLimit> derive_time_limit(const UserTask& task, RunLimits limits,
                                              std::size_t jobs, const Sink& warn) {
  const TaskFiles& files = task.files();
  const std::vector<TestCase>& tests = files.timed_tests.empty() ? files.tests : files.timed_tests;
  std::vector<JuryRuns> all;
  for (const JuryProgram& solution : task.solutions().all()) {
    if (!solution.source().is_typed && !tests.empty()) all.push_back({&solution});
  }
  limits.cpu_seconds = seconds_without_a_limit;
  judge_together(all, tests, {task, limits, jobs}, Deadline::never());

  std::vector<KnownRight> known_right;
  const JuryRuns* slowest = nullptr;
  for (const JuryRuns& runs : all) {
    const JuryProgram& solution = *runs.program;
    const TestResult* const failure = runs.first_failure();
    if (failure != nullptr || !runs.trouble.empty()) {
      warn((failure == nullptr ? runs.trouble
                               : fmt::format("{} gets {} on {}", solution.title(),
                                             name(failure->verdict), failure->name)) +
           "; it is not used");
      task.solutions().distrust(solution);
      continue;
    }
    if (files.timed_tests.empty() && files.time_rule->multiplier >= 1)
      known_right.push_back({solution.source().language, solution.source().code, runs.results});
    if (slowest == nullptr || runs.slowest().seconds > slowest->slowest().seconds) slowest = &runs;
  }
  if (slowest == nullptr) return std::nullopt;
  DerivedLimit derived = limit_from(*slowest, files.time_rule.value());
  derived.known_right = std::move(known_right);
  return derived;
}

}  // namespace gallows
