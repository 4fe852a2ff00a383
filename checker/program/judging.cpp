#include "checker/program/judging.hpp"

#include <algorithm>
#include <atomic>
#include <memory>

#include "checker/program/causes/build_advice.hpp"
#include "reference/scanner.hpp"
#include "support/parallel.hpp"

namespace gallows {
namespace {

/// After this many, the later tests of a group would only cost the time limit each.
constexpr std::ptrdiff_t most_timeouts = 2;

Build build_of(const std::shared_ptr<const Program>& program) {
  return [program](const Experiment& experiment) -> Runner {
    return [program, experiment](const Blob& input, const RunLimits& limits) {
      return program->run(input, limits, experiment);
    };
  };
}

Build build_checked(const Program& program, const std::string& text) {
  Code code = program.code();
  code.text = text;
  try {
    return build_of(std::make_shared<const Program>(program.sandbox(), program.language(),
                                                    std::move(code), BuildOptions{Checks::all}));
  } catch (const Error&) {
    return nullptr;
  }
}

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

SolutionResult compile_error_of(const Code& code, const CompileError& error) {
  SolutionResult solution{"", Verdict::ce, error.what(), error.details};
  const bool compiler_spoke = !error.details.empty();
  solution.explanation.causes = {
      compiler_spoke
          ? build_cause(code, error.details)
          : Cause{CauseKind::build, std::string("It cannot be built: ") + error.what() + '.'}};
  return solution;
}

SolutionResult build_and_judge(const Sandbox& sandbox, const Submission& submission,
                               const BuildOptions& options,
                               const std::function<SolutionResult(const Program&)>& judge) {
  if (submission.language == nullptr)
    return {submission.path, Verdict::unjudged, submission.problem};
  const Language& language = *submission.language;
  SolutionResult solution;
  Code code;
  try {
    if (language.build.empty()) {
      solution = judge(Program(sandbox, submission.path));
    } else {
      code = code_of(submission);
      const Program program(sandbox, language, code, options);
      solution = judge(program);
      solution.note = program.note();
    }
  } catch (const CompileError& error) {
    solution = compile_error_of(code, error);
  } catch (const std::runtime_error& error) {
    solution = {"", Verdict::unjudged, error.what()};
  }
  solution.path = submission.path;
  for (const Cause& cause : solution.explanation.causes) {
    if (cause.line == 0) continue;
    solution.sources[cause.file] =
        cause.file == code.name ? code.text : code.neighbours[cause.file];
  }
  return solution;
}

TestResult result_of(std::string name, const Run& attempt) {
  const Usage& usage = attempt.usage;
  return {std::move(name), attempt.verdict, usage.cpu_seconds,
          static_cast<double>(usage.peak_bytes) / (1 << 20)};
}

Runnable as_runnable(const Program& program, const Conditions& conditions, std::size_t jobs) {
  // The pointer owns nothing: the program outlives its solution.
  const Build build = build_of({std::shared_ptr<void>(), &program});
  Runnable runnable{.run = build({}),
                    .build = build,
                    .conditions = conditions,
                    .pace = program.language().pace,
                    .code = program.code(),
                    .jobs = jobs};
  if (!program.language().checking_flags.empty())
    runnable.build_checked = std::bind_front(build_checked, std::cref(program));
  return runnable;
}

void record_failure(SolutionResult& solution, const Runnable& runnable, const Blob& input,
                    const Run& failure, const DiagnosticTests& diagnostics) {
  solution.verdict = failure.verdict;
  solution.message = failure.message;
  solution.line = failure.difference ? failure.difference->line : 0;
  solution.explanation = investigate(runnable, input, failure, diagnostics);
  if (failure.verdict == Verdict::re) solution.details = solution.explanation.errors;
}

Rounds record_found_failure(SolutionResult& solution, const Runnable& runnable, const Blob& input,
                            const Run& failure) {
  record_failure(solution, runnable, input, failure,
                 DiagnosticTests(runnable.conditions.rules, "1"));
  const std::optional<Counterexample>& shrunk = solution.explanation.counterexample;
  return read_rounds(shrunk ? text_stream(shrunk->input) : input.open());
}

std::vector<Run> run_tests(const Runnable& runnable, const JudgeOptions& judging,
                           const std::function<void()>& step) {
  std::vector<Run> runs(judging.tests.size());
  const Keep keep =
      judging.diagnostics.match_on_suite() ? Keep::all_that_could_be_explained : Keep::first_lines;
  std::mutex mutex;
  const auto given_up_before = [&](std::size_t test) {
    std::ptrdiff_t timeouts = 0;
    for (std::size_t earlier = 0; earlier < test; ++earlier) {
      if (runs[earlier].verdict == Verdict::tle &&
          judging.tests[earlier].group == judging.tests[test].group)
        ++timeouts;
    }
    return timeouts >= most_timeouts;
  };
  for_each_index(runs.size(), runnable.jobs, [&](std::size_t i) {
    std::unique_lock lock(mutex);
    if (given_up_before(i)) return;
    lock.unlock();
    const TestCase& test = judging.tests[i];
    Run run = attempt(runnable.run, {test.input, test.answer.size()}, judging.conditions, keep);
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

SolutionResult result_from(const std::vector<Run>& runs, Runnable runnable,
                           const JudgeOptions& judging) {
  SolutionResult solution{.path = "", .verdict = Verdict::ac};
  for (std::size_t i = 0; i < runs.size(); ++i) {
    solution.tests.push_back(result_of(judging.tests[i].name, runs[i]));
  }
  if (judging.diagnostics.match_on_suite()) runnable.replies = runs;
  runnable.keeps_timing_out = std::ranges::count(runs, Verdict::unjudged, &Run::verdict) > 0;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].verdict == Verdict::ac) continue;
    record_failure(solution, runnable, judging.tests[i].input, runs[i], judging.diagnostics);
    break;
  }
  return solution;
}

std::vector<SolutionResult> judge_all(const Sandbox& sandbox,
                                      const std::vector<Submission>& submissions,
                                      const JudgeOptions& judging) {
  const std::size_t jobs_each =
      std::max<std::size_t>(1, judging.jobs / std::max<std::size_t>(1, submissions.size()));
  // A submission's steps are its tests, and one more for all else.
  const std::size_t steps_each = judging.tests.size() + 1;
  std::atomic<std::size_t> steps_done = 0;
  const auto advance = [&](std::size_t steps) {
    judging.progress(static_cast<double>(steps_done += steps) /
                     static_cast<double>(steps_each * submissions.size()));
  };

  const auto library = library_for(sandbox, submissions, judging.checks);
  const BuildOptions options{judging.checks, library.get()};

  std::vector<SolutionResult> solutions(submissions.size());
  for_each_index(submissions.size(), judging.jobs, [&](std::size_t index) {
    std::size_t steps_left = steps_each;
    const auto step = [&] {
      --steps_left;
      advance(1);
    };
    const auto judge = [&](const Program& program) {
      const Runnable runnable = as_runnable(program, judging.conditions, jobs_each);
      return result_from(run_tests(runnable, judging, step), runnable, judging);
    };
    solutions[index] = build_and_judge(sandbox, submissions[index], options, judge);
    advance(steps_left);
  });
  return solutions;
}

}  // namespace gallows
