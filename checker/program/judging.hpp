// Programs against tests.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "checker/program/investigation.hpp"
#include "checker/program/submissions.hpp"
#include "sandbox/program.hpp"

namespace gallows {

/// Null unless enough of the submissions would use it for it to save time.
std::unique_ptr<PrecompiledLibrary> library_for(const Sandbox& sandbox,
                                                const std::vector<Submission>& submissions,
                                                Checks checks);

/// CE, with its cause.
SolutionResult compile_error_of(const Code& code, const CompileError& error);

/// Builds a submission and passes it to `judge`. If it does not compile it is CE, and if anything
/// else stops it, SKIPPED: one submission never stops the rest.
SolutionResult build_and_judge(const Sandbox& sandbox, const Submission& submission,
                               const BuildOptions& options,
                               const std::function<SolutionResult(const Program&)>& judge);

TestResult result_of(std::string name, const Run& attempt);

/// The program, with nothing yet known of it.
Runnable as_runnable(const Program& program, const Conditions& conditions, std::size_t jobs);

/// Gives `solution` the verdict of its first failure, and then what can be found out about that.
void record_failure(SolutionResult& solution, const Runnable& program, const Blob& input,
                    const Run& failure, const DiagnosticTests& diagnostics);

/// The same for an input that a search has found. Returns its rounds: shrunk, if they could be.
Rounds record_found_failure(SolutionResult& solution, const Runnable& program, const Blob& input,
                            const Run& failure);

struct JudgeOptions {
  const std::vector<TestCase>& tests;
  Conditions conditions;
  const DiagnosticTests& diagnostics;
  std::size_t jobs = 1;
  /// Told the share of the work that is done, from any thread.
  std::function<void(double)> progress;
  Checks checks = Checks::none;
};

/// One run for each test, unless the program keeps timing out. `step` is called after each.
std::vector<Run> run_tests(const Runnable& program, const JudgeOptions& judging,
                           const std::function<void()>& step);

/// The verdict that those runs come to, and what can be found out about the first that failed.
SolutionResult result_from(const std::vector<Run>& runs, Runnable program,
                           const JudgeOptions& judging);

std::vector<SolutionResult> judge_all(const Sandbox& sandbox,
                                      const std::vector<Submission>& submissions,
                                      const JudgeOptions& judging);

}  // namespace gallows
