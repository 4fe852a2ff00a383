#include "judging/testing.hpp"

#include <algorithm>
#include <mutex>

#include "support/parallel.hpp"

namespace gallows {
namespace {

/// After this many, the later tests of a group would only cost the time limit each.
constexpr std::ptrdiff_t most_timeouts = 2;

/// Whether enough of the submissions start with <bits/stdc++.h> for compiling it ahead to pay.
bool would_gain_by_precompiling(const std::vector<Submission>& submissions) {
  constexpr std::ptrdiff_t enough = 6;
  return enough <= std::ranges::count_if(submissions, [](const Submission& submission) {
           if (submission.language == nullptr || submission.language->precompile.empty())
             return false;
           try {
             return PrecompiledLibrary::suits(code_of(submission));
           } catch (const Error&) {
             return false;
           }
         });
}

}  // namespace

std::unique_ptr<PrecompiledLibrary> library_for(const Sandbox& sandbox,
                                                const std::vector<Submission>& submissions,
                                                Checks checks) {
  if (checks != Checks::none || !would_gain_by_precompiling(submissions)) return nullptr;
  return std::make_unique<PrecompiledLibrary>(sandbox, *language_for(".cpp"));
}

std::vector<Run> run_tests(const Runnable& program, const std::function<void()>& step) {
  const std::vector<TestCase>& tests = program.task->tests();
  std::vector<Run> runs(tests.size());
  const Keep keep = program.task->explainer().has_own_tests() ? Keep::first_lines
                                                              : Keep::all_that_could_be_explained;
  // By the index of a test that is no copy: its run, once it or any copy has had one.
  std::vector<std::pair<std::mutex, std::optional<Run>>> shared_runs(tests.size());
  const auto run_once = [&](std::size_t test) {
    auto& [turn, run] = shared_runs[tests[test].copy_of.value_or(test)];
    const std::scoped_lock lock(turn);
    if (!run) run = judge_run(program, tests[test], keep);
    return *run;
  };
  std::mutex mutex;
  const auto given_up_before = [&](std::size_t test) {
    std::ptrdiff_t timeouts = 0;
    for (std::size_t earlier = 0; earlier < test; ++earlier) {
      if (runs[earlier].verdict == Verdict::tle && tests[earlier].group == tests[test].group)
        ++timeouts;
    }
    return timeouts >= most_timeouts;
  };
  for_each_index(runs.size(), program.jobs, [&](std::size_t i) {
    std::unique_lock lock(mutex);
    if (given_up_before(i)) return;
    lock.unlock();
    Run run = run_once(i);
    if (run.usage.exceeded == Exceeded::cpu && program.language != nullptr)
      program.task->confirm_timeout(tests[i], *program.language);
    lock.lock();
    runs[i] = std::move(run);
    step();
  });
  // What other threads had already started is dropped, so that --jobs changes no result.
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (given_up_before(i)) runs[i] = {};
  }
  return runs;
}

TestResult result_of(std::string name, const Run& run) {
  const Usage& usage = run.usage;
  return {std::move(name), run.verdict, usage.cpu_seconds,
          static_cast<double>(usage.peak_bytes) / (1 << 20)};
}

}  // namespace gallows
