#include "checker/program/judging.hpp"

#include <algorithm>
#include <atomic>

#include "support/parallel.hpp"

namespace gallows {
namespace {

/// After this many, the later tests would only cost the time limit each.
constexpr std::ptrdiff_t most_timeouts = 2;

std::vector<Attempt> run_tests(const Runner& runner, const Grading& grading, std::size_t jobs,
                               const std::function<void()>& step) {
  std::vector<Attempt> attempts(grading.tests.size());
  const Keep keep =
      grading.questions.match_on_suite() ? Keep::all_that_could_be_explained : Keep::first_lines;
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
    Attempt run = attempt(runner, {test.input, test.answer.size()}, grading.conditions, keep);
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
                               const std::function<SolutionResult(const Program&)>& judge) {
  if (submission.language == nullptr)
    return {submission.path, Ruling::unjudged, submission.problem};
  try {
    const Program program(sandbox, submission.path, *submission.language, sanitize);
    SolutionResult solution = judge(program);
    solution.note = program.note();
    solution.path = submission.path;
    return solution;
  } catch (const CompileError& error) {
    return {submission.path, Ruling::ce, error.what(), error.details};
  } catch (const std::runtime_error& error) {
    return {submission.path, Ruling::unjudged, error.what()};
  }
}

TestResult result_of(std::string name, const Attempt& attempt) {
  const Usage& usage = attempt.usage;
  return {std::move(name), attempt.ruling, usage.cpu_seconds,
          static_cast<double>(usage.peak_bytes) / (1 << 20)};
}

Suspect as_suspect(const Program& program, const Conditions& conditions, std::size_t jobs) {
  return {.run = std::bind_front(&Program::run, &program),
          .conditions = conditions,
          .pace = program.language().pace,
          .source = program.source(),
          .jobs = jobs};
}

void record_failure(SolutionResult& solution, const Suspect& suspect, const Blob& input,
                    const Attempt& failure, const Questions& questions) {
  solution.ruling = failure.ruling;
  solution.message = failure.message;
  solution.line = failure.difference ? failure.difference->line : 0;
  solution.investigation = investigate(suspect, input, failure, questions);
  if (failure.ruling != Ruling::re) return;
  const std::optional<Counterexample>& example = solution.investigation.counterexample;
  solution.details = example ? example->errors : failure.errors;
}

SolutionResult judge_on_tests(Suspect suspect, const Grading& grading,
                              const std::function<void()>& step) {
  const std::vector<Attempt> attempts = run_tests(suspect.run, grading, suspect.jobs, step);
  SolutionResult solution{.path = "", .ruling = Ruling::ac};
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    solution.tests.push_back(result_of(grading.tests[i].name, attempts[i]));
  }
  if (grading.questions.match_on_suite()) suspect.replies = attempts;
  suspect.keeps_timing_out = attempts.back().ruling == Ruling::unjudged;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (attempts[i].ruling == Ruling::ac) continue;
    record_failure(solution, suspect, grading.tests[i].input, attempts[i], grading.questions);
    break;
  }
  return solution;
}

std::vector<SolutionResult> judge_all(const Sandbox& sandbox,
                                      const std::vector<Submission>& submissions,
                                      const Grading& grading) {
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
    const auto step = [&] {
      --steps_left;
      advance(1);
    };
    const auto judge = [&](const Program& program) {
      return judge_on_tests(as_suspect(program, grading.conditions, jobs_each), grading, step);
    };
    solutions[index] = build_and_judge(sandbox, submissions[index], false, judge);
    advance(steps_left);
  });
  return solutions;
}

}  // namespace gallows
