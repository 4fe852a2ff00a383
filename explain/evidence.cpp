#include "explain/evidence.hpp"

#include <algorithm>

#include "support/parallel.hpp"

namespace gallows {
namespace {

constexpr double seconds_for_all_detectors = 90;
constexpr double seconds_for_one_run = 10;

}  // namespace

Evidence::Evidence(const Runnable& failed, Failure smallest)
    : program(failed),
      explainer(failed.task->explainer()),
      source(failed.code),
      failing(std::move(smallest.test)),
      failure(std::move(smallest.run)),
      allowance_(seconds_for_all_detectors, seconds_for_all_detectors) {}

bool Evidence::only_waits() const {
  const Exceeded exceeded = failure.usage.exceeded;
  return exceeded == Exceeded::idle_time || exceeded == Exceeded::threads;
}

Run Evidence::run_under(const RunLimits& limits, const Runner& runner, const TestCase& test) {
  if (allowance_.spent()) throw Error("the program is too slow to try on more inputs");
  Run result = judge_run(*program.task, runner, test, limits, Keep::all_that_could_be_explained);
  allowance_.charge(result);
  return result;
}

Run Evidence::run(const Runner& runner, const TestCase& test) {
  RunLimits limits = program.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, seconds_for_one_run);
  return run_under(limits, runner, test);
}

std::vector<Run> Evidence::run_each(const Runner& runner, const std::vector<TestCase>& tests) {
  std::vector<Run> runs(tests.size());
  for_each_index(tests.size(), program.jobs,
                 [&](std::size_t i) { runs[i] = run(runner, tests[i]); });
  return runs;
}

Run Evidence::run_briefly(const Runner& runner, const TestCase& test) {
  RunLimits limits = program.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, 2 * program.pace.ample_seconds);
  limits.output_bytes = std::uint64_t{1} << 20;
  return run_under(limits, runner, test);
}

Run Evidence::run_patiently(const TestCase& test) {
  RunLimits limits = program.limits;
  limits.cpu_seconds = seconds_for_one_run;
  return run_under(limits, program.run, test);
}

std::vector<TestCase> Evidence::tests() const {
  return explainer.has_own_tests() ? explainer.own_tests() : program.task->tests();
}

std::span<const Run> Evidence::test_runs() {
  if (!program.test_runs.empty()) return program.test_runs;
  if (test_runs_.empty()) test_runs_ = run_each(program.run, tests());
  return test_runs_;
}

std::vector<TestCase> Evidence::plain_tests() const {
  std::vector<TestCase> plain;
  for (const Blob& input : explainer.plain_inputs()) plain.push_back(program.task->test_for(input));
  if (!plain.empty()) return plain;
  std::vector<TestCase> all = program.task->tests();
  all.push_back(failing);
  std::ranges::stable_sort(all, {}, [](const TestCase& test) { return test.input.size(); });
  plain.push_back(all.front());
  const auto other = std::ranges::find_if(
      all, [&](const TestCase& test) { return test.input != all.front().input; });
  if (other != all.end()) plain.push_back(*other);
  return plain;
}

const Run& Evidence::plain_run() {
  if (!plain_run_) {
    const TestCase test = plain_tests().front();
    plain_run_ = failure.finished() ? run(program.run, test) : run_briefly(program.run, test);
  }
  return *plain_run_;
}

}  // namespace gallows
