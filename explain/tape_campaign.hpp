// `gallows fuzz` on a user's task, from a source to the cause of a failure.
#pragma once

#include "explain/solutions.hpp"
#include "judging/tape_search.hpp"

namespace gallows {

struct TapeCampaign {
  const Sandbox& sandbox;
  /// It must have a generator.
  const UserTask& task;
  RunLimits limits;
  std::string seed;
  SearchBudget budget;
  std::size_t jobs = 1;
  /// What earlier campaigns found. These are tried first, and then the task's tests.
  std::vector<TestCase> findings;
  /// Is called from any thread, but from one at a time.
  std::function<void(const FuzzFigures&)> on_progress;
};

/// Starts from `corpus`, and adds to it. C and C++ run under the sanitizers too.
Fuzzed fuzz(const Submission& submission, const TapeCampaign& campaign, TapeCorpus& corpus);

}  // namespace gallows
