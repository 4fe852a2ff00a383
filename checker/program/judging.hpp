// Programs against tests.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "checker/program/investigation.hpp"
#include "checker/program/submissions.hpp"

namespace gallows {

/// Builds a submission and passes it to `judge`. If it does not compile it is CE, and if anything
/// else stops it, SKIPPED: one submission never stops the rest.
SolutionResult build_and_judge(const Sandbox& sandbox, const Submission& submission, bool sanitize,
                               const std::function<void(const Program&, SolutionResult&)>& judge);

TestResult result_of(std::string name, const Attempt& attempt);

struct Grading {
  const Sandbox& sandbox;
  const std::vector<TestCase>& tests;
  Conditions conditions;
  std::string seed;
  std::size_t jobs = 1;
  /// Told the share of the work that is done, from any thread.
  std::function<void(double)> progress;
};

std::vector<SolutionResult> judge_all(const std::vector<Submission>& submissions,
                                      const Grading& grading);

}  // namespace gallows
