#include "checker/program/judging.hpp"

#include <algorithm>
#include <atomic>

#include "support/parallel.hpp"

namespace gallows {
namespace {

/// After this many, the later tests would only cost the time limit each.
constexpr std::ptrdiff_t most_timeouts = 2;

std::vector<Attempt> run_tests(const Program& program, const Grading& grading, std::size_t jobs,
                               const std::function<void()>& step) {
  std::vector<Attempt> attempts(grading.tests.size());
  std::mutex mutex;
  const auto given_up_before = [&](std::size_t test) {
    return std::ranges::count(std::span(attempts).first(test), Ruling::tle, &Attempt::ruling) >=
           most_timeouts;
  };
  for_each_index(attempts.size(), jobs, [&](std::size_t i) {
    std::unique_lock lock(mutex);
    if (given_up_before(i)) return;
    lock.unlock();
    const TestCase& test = grading.tests[i];
    Attempt run = attempt(program, test.input, test.answer.size(), grading.conditions);
    lock.lock();
    attempts[i] = std::move(run);
    step();
  });
  // What other threads had already started is dropped, so that --jobs changes no result.
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (given_up_before(i)) attempts[i] = {};
  }
  return attempts;
}

}  // namespace

SolutionResult build_and_judge(const Sandbox& sandbox, const Submission& submission, bool sanitize,
                               const std::function<void(const Program&, SolutionResult&)>& judge) {
  if (submission.language == nullptr)
    return {submission.path, Ruling::unjudged, submission.problem};
  try {
    SolutionResult solution{submission.path, Ruling::ac};
    judge(Program(sandbox, submission.path, *submission.language, sanitize), solution);
    return solution;
  } catch (const CompileError& error) {
    return {submission.path, Ruling::ce, error.what(), error.details};
  } catch (const std::runtime_error& error) {
    return {submission.path, Ruling::unjudged, error.what()};
  }
}

TestResult result_of(std::string name, const Attempt& attempt) {
  const Usage& usage = attempt.execution.usage;
  return {std::move(name), attempt.ruling, usage.cpu_seconds,
          static_cast<double>(usage.peak_bytes) / (1 << 20)};
}

std::vector<SolutionResult> judge_all(const std::vector<Submission>& submissions,
                                      const Grading& grading) {
  const Investigator investigator(grading.conditions, grading.seed);
  const std::size_t jobs_each =
      std::max<std::size_t>(1, grading.jobs / std::max<std::size_t>(1, submissions.size()));
  // A submission's steps are its tests, and one more for all else.
  const std::size_t steps_each = grading.tests.size() + 1;
  std::atomic<std::size_t> steps_done = 0;
  const auto advance = [&](std::size_t steps) {
    grading.progress(static_cast<double>(steps_done += steps) /
                     static_cast<double>(steps_each * submissions.size()));
  };

  std::vector<SolutionResult> solutions(submissions.size());
  for_each_index(submissions.size(), grading.jobs, [&](std::size_t index) {
    std::size_t steps_left = steps_each;
    const auto judge = [&](const Program& program, SolutionResult& solution) {
      const std::vector<Attempt> attempts = run_tests(program, grading, jobs_each, [&] {
        --steps_left;
        advance(1);
      });
      KnownAttempts known;
      for (std::size_t i = 0; i < attempts.size(); ++i) {
        solution.tests.push_back(result_of(grading.tests[i].name, attempts[i]));
        known[grading.tests[i].input] = &attempts[i];
      }
      const auto failure = std::ranges::find_if(
          attempts, [](const Attempt& run) { return run.ruling != Ruling::ac; });
      if (failure == attempts.end()) return;
      investigator.investigate(solution, program, grading.tests[failure - attempts.begin()].input,
                               *failure, known, jobs_each);
    };
    solutions[index] = build_and_judge(grading.sandbox, submissions[index], false, judge);
    advance(steps_left);
  });
  return solutions;
}

}  // namespace gallows
