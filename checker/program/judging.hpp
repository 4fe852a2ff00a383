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

TestResult result_of(std::string name, const Attempt& attempt);

/// The program, with nothing yet known of it.
Suspect as_suspect(const Program& program, const Conditions& conditions, std::size_t jobs);

/// Gives `solution` the verdict of its first failure, and then what can be found out about that.
void record_failure(SolutionResult& solution, const Suspect& suspect, const Blob& input,
                    const Attempt& failure, const Questions& questions);

/// The same for an input that a search has found. Returns its rounds: shrunk, if they could be.
Rounds record_found_failure(SolutionResult& solution, const Suspect& suspect, const Blob& input,
                            const Attempt& failure);

struct Grading {
  const std::vector<TestCase>& tests;
  Conditions conditions;
  const Questions& questions;
  std::size_t jobs = 1;
  /// Told the share of the work that is done, from any thread.
  std::function<void(double)> progress;
  Checks checks = Checks::none;
};

/// One run for each test, unless the program keeps timing out. `step` is called after each.
std::vector<Attempt> run_tests(const Suspect& suspect, const Grading& grading,
                               const std::function<void()>& step);

/// The verdict that those runs come to, and what can be found out about the first that failed.
SolutionResult result_from(const std::vector<Attempt>& attempts, Suspect suspect,
                           const Grading& grading);

std::vector<SolutionResult> judge_all(const Sandbox& sandbox,
                                      const std::vector<Submission>& submissions,
                                      const Grading& grading);

}  // namespace gallows
