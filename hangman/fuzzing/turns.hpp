// The part of a campaign that looks for a failing input. Each worker takes turns: one under
// libFuzzer, if there is one, and a shorter one with long files.
#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "hangman/fuzzing/corpus.hpp"
#include "hangman/fuzzing/libfuzzer.hpp"
#include "hangman/hangman.hpp"
#include "judging/fuzz_figures.hpp"
#include "judging/search.hpp"

namespace gallows {

struct Turns {
  const Hangman& task;
  /// Null if there is none.
  const LibFuzzer* libfuzzer;
  Literals literals;
  std::string seed;
  /// Called after each turn under libFuzzer, from any thread, but from one at a time.
  std::function<void(const Corpus&)> on_corpus;
};

/// A campaign's figures, which several threads add to.
struct SharedFigures {
  std::mutex mutex;
  FuzzFigures figures;
};

/// Runs the search until it ends. It adds to `corpus`, which must not be empty.
void take_turns(Search& search, const SearchBudget& budget, const Turns& turns, Corpus& corpus,
                SharedFigures& shared);

}  // namespace gallows
