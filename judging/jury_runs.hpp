// A task's own programs against its tests.
#pragma once

#include "judging/deadline.hpp"
#include "judging/testing.hpp"
#include "task/user/jury_program.hpp"

namespace gallows {

struct JuryRuns {
  const JuryProgram* program;
  /// Whether the results so far make the other tests needless. By default, any failure does.
  std::function<bool(const JuryRuns&)> is_settled = [](const JuryRuns& runs) {
    return runs.first_failure() != nullptr;
  };
  /// One for each test; SKIPPED if it was not run.
  std::vector<TestResult> results = {};
  /// Why it could not be judged; most often nothing.
  std::string trouble = {};

  std::size_t count(Verdict verdict) const;
  /// Null if there is none.
  const TestResult* first_failure() const;
  const TestResult& slowest() const;
};

/// They all share the threads, so that a slow one does not leave any idle. A run that the deadline
/// cuts short is not counted.
void judge_together(std::vector<JuryRuns>& all, const std::vector<TestCase>& tests,
                    const JudgeOptions& options, const Deadline& deadline);

}  // namespace gallows
