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

struct Campaign : CampaignSettings {
  const Hangman& task;
  /// Is called whenever the corpus may have grown, from any thread, but from one at a time.
  std::function<void(const Corpus&)> on_corpus;
};

/// Starts from `corpus` and some of the suite's rounds, and adds to it.
Fuzzed fuzz(const Submission& submission, const Campaign& campaign, Corpus& corpus);

}  // namespace gallows
