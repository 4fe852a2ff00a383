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

Laboratory laboratory_for(const std::shared_ptr<const Program>& program) {
  return [program](const Experiment& experiment) -> Runner {
    return [program, experiment](const Blob& input, const RunLimits& limits) {
      return program->run(input, limits, experiment);
    };
  };
}

Laboratory build_checked(const Program& program, const std::string& text) {
  Code code = program.code();
  code.text = text;
  try {
    return laboratory_for(std::make_shared<const Program>(
        program.sandbox(), program.language(), std::move(code), BuildOptions{Checks::all}));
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
  solution.investigation.causes = {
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
  for (const Cause& cause : solution.investigation.causes) {
    if (cause.line == 0) continue;
    solution.sources[cause.file] =
        cause.file == code.name ? code.text : code.neighbours[cause.file];
  }
  return solution;
}

TestResult result_of(std::string name, const Attempt& attempt) {
  const Usage& usage = attempt.usage;
  return {std::move(name), attempt.verdict, usage.cpu_seconds,
          static_cast<double>(usage.peak_bytes) / (1 << 20)};
}

Suspect as_suspect(const Program& program, const Conditions& conditions, std::size_t jobs) {
  // The pointer owns nothing: the program outlives its suspect.
  const Laboratory laboratory = laboratory_for({std::shared_ptr<void>(), &program});
  Suspect suspect{.run = laboratory({}),
                  .laboratory = laboratory,
                  .conditions = conditions,
                  .pace = program.language().pace,
                  .code = program.code(),
                  .jobs = jobs};
  if (!program.language().checking_flags.empty())
    suspect.build_checked = std::bind_front(build_checked, std::cref(program));
  return suspect;
}

void record_failure(SolutionResult& solution, const Suspect& suspect, const Blob& input,
                    const Attempt& failure, const Questions& questions) {
  solution.verdict = failure.verdict;
  solution.message = failure.message;
  solution.line = failure.difference ? failure.difference->line : 0;
  solution.investigation = investigate(suspect, input, failure, questions);
  if (failure.verdict == Verdict::re) solution.details = solution.investigation.errors;
}

Rounds record_found_failure(SolutionResult& solution, const Suspect& suspect, const Blob& input,
                            const Attempt& failure) {
  record_failure(solution, suspect, input, failure, Questions(suspect.conditions.rules, "1"));
  const std::optional<Counterexample>& shrunk = solution.investigation.counterexample;
  return read_rounds(shrunk ? text_source(shrunk->input) : input.open());
}

std::vector<Attempt> run_tests(const Suspect& suspect, const Grading& grading,
                               const std::function<void()>& step) {
  std::vector<Attempt> attempts(grading.tests.size());
  const Keep keep =
      grading.questions.match_on_suite() ? Keep::all_that_could_be_explained : Keep::first_lines;
  std::mutex mutex;
  const auto given_up_before = [&](std::size_t test) {
    std::ptrdiff_t timeouts = 0;
    for (std::size_t earlier = 0; earlier < test; ++earlier) {
      if (attempts[earlier].verdict == Verdict::tle &&
          grading.tests[earlier].group == grading.tests[test].group)
        ++timeouts;
    }
    return timeouts >= most_timeouts;
  };
  for_each_index(attempts.size(), suspect.jobs, [&](std::size_t i) {
    std::unique_lock lock(mutex);
    if (given_up_before(i)) return;
    lock.unlock();
    const TestCase& test = grading.tests[i];
    Attempt run = attempt(suspect.run, {test.input, test.answer.size()}, grading.conditions, keep);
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

SolutionResult result_from(const std::vector<Attempt>& attempts, Suspect suspect,
                           const Grading& grading) {
  SolutionResult solution{.path = "", .verdict = Verdict::ac};
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    solution.tests.push_back(result_of(grading.tests[i].name, attempts[i]));
  }
  if (grading.questions.match_on_suite()) suspect.replies = attempts;
  suspect.keeps_timing_out = std::ranges::count(attempts, Verdict::unjudged, &Attempt::verdict) > 0;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (attempts[i].verdict == Verdict::ac) continue;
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

  const auto library = library_for(sandbox, submissions, grading.checks);
  const BuildOptions options{grading.checks, library.get()};

  std::vector<SolutionResult> solutions(submissions.size());
  for_each_index(submissions.size(), grading.jobs, [&](std::size_t index) {
    std::size_t steps_left = steps_each;
    const auto step = [&] {
      --steps_left;
      advance(1);
    };
    const auto judge = [&](const Program& program) {
      const Suspect suspect = as_suspect(program, grading.conditions, jobs_each);
      return result_from(run_tests(suspect, grading, step), suspect, grading);
    };
    solutions[index] = build_and_judge(sandbox, submissions[index], options, judge);
    advance(steps_left);
  });
  return solutions;
}

}  // namespace gallows
