#include "judging/jury_runs.hpp"

#include <algorithm>
#include <mutex>

#include "support/parallel.hpp"

namespace gallows {

std::size_t JuryRuns::count(Verdict verdict) const {
  return static_cast<std::size_t>(std::ranges::count(results, verdict, &TestResult::verdict));
}

const TestResult* JuryRuns::first_failure() const {
  const auto failure = std::ranges::find_if(results, [](const TestResult& result) {
    return result.verdict != Verdict::ac && result.verdict != Verdict::unjudged;
  });
  return failure == results.end() ? nullptr : &*failure;
}

const TestResult& JuryRuns::slowest() const {
  return *std::ranges::max_element(results, {}, &TestResult::seconds);
}

void judge_together(std::vector<JuryRuns>& all, const std::vector<TestCase>& tests,
                    const JudgeOptions& options, const Deadline& deadline) {
  for (JuryRuns& runs : all) runs.results.resize(tests.size());
  std::mutex mutex;
  for_each_index(all.size() * tests.size(), options.jobs, [&](std::size_t index) {
    JuryRuns& runs = all[index % all.size()];
    const std::size_t number = index / all.size();
    std::unique_lock lock(mutex);
    options.progress(static_cast<double>(number) / static_cast<double>(tests.size()));
    if (!runs.trouble.empty() || runs.is_settled(runs) || tests[number].copy_of ||
        deadline.has_passed())
      return;
    lock.unlock();
    try {
      const Program& program = runs.program->program();
      RunLimits limits = options.limits;
      limits.cpu_seconds = std::min(limits.cpu_seconds, deadline.seconds_left() + 1);
      const Run run = judge_run(as_runnable(program, options.task, limits, 1), tests[number]);
      lock.lock();
      if (run.verdict != Verdict::tle || limits.cpu_seconds == options.limits.cpu_seconds)
        runs.results[number] = result_of("", run);
    } catch (const JuryError& error) {
      lock.lock();
      runs.trouble = error.what();
    }
  });
  for (JuryRuns& runs : all) {
    for (std::size_t i = 0; i < tests.size(); ++i) {
      runs.results[i] = runs.results[tests[i].copy_of.value_or(i)];
      runs.results[i].name = tests[i].name;
    }
  }
}

}  // namespace gallows
