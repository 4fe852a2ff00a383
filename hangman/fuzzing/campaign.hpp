// A fuzz campaign on a user's program, from its source to the cause of a failure.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "explain/solutions.hpp"
#include "hangman/fuzzing/corpus.hpp"
#include "hangman/hangman.hpp"
#include "judging/fuzz_figures.hpp"

namespace gallows {

struct Campaign {
  const Sandbox& sandbox;
  const Hangman& task;
  RunLimits limits;
  std::string seed;
  SearchBudget budget;
  std::size_t jobs = 1;
  /// What earlier campaigns found. These are tried first, and then the suite.
  std::vector<TestCase> findings;
  /// Both are called from any thread, but from one at a time: the first many times a second, and
  /// the second whenever the corpus may have grown.
  std::function<void(const FuzzFigures&)> on_progress;
  std::function<void(const Corpus&)> on_corpus;
};

/// Starts from `corpus` and some of the suite's rounds, and adds to it.
Fuzzed fuzz(const Submission& submission, const Campaign& campaign, Corpus& corpus);

}  // namespace gallows
