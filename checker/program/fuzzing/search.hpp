// The part of a campaign that looks for a failing input. Each worker takes turns: one under
// libFuzzer, if there is one, and a shorter one with long files.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "checker/program/fuzzing/corpus.hpp"
#include "checker/program/fuzzing/figures.hpp"
#include "checker/program/fuzzing/libfuzzer.hpp"
#include "checker/program/referee.hpp"

namespace gallows {

/// An input that a program has failed, in a process of its own.
struct Confirmed {
  Blob input;
  Run run;
  /// The ordinary build passes it.
  bool needs_sanitizers = false;
};

/// The builds of a program by which a finding is confirmed.
struct Builds {
  Conditions conditions;
  Runner ordinary;
  /// Empty if there is none.
  Runner sanitized = nullptr;

  /// Returns the run that fails, or else that of the ordinary build.
  Confirmed run(const Task& task, bool under_sanitizers_too) const;
};

struct Search {
  const Builds& builds;
  /// Null if there is none.
  const LibFuzzer* libfuzzer;
  Literals literals;
  std::string seed;
  double seconds;
  std::size_t jobs;
  /// Each is called from any thread, but from one at a time: this many times a second,
  std::function<void(const FuzzFigures&)> on_progress;
  /// and this after each turn.
  std::function<void(const Corpus&)> on_corpus;
};

/// Adds to `corpus`, which is not empty, and to `figures`.
std::optional<Confirmed> find_failure(const Search& search, Corpus& corpus, FuzzFigures& figures);

}  // namespace gallows
