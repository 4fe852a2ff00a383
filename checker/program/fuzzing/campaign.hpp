// A fuzz campaign on a user's program, from its source to the cause of a failure.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checker/program/fuzzing/corpus.hpp"
#include "checker/program/fuzzing/figures.hpp"
#include "checker/program/referee.hpp"
#include "checker/program/submissions.hpp"
#include "generator/suite/suite.hpp"
#include "sandbox/sandbox.hpp"

namespace gallows {

struct Campaign {
  const Sandbox& sandbox;
  Conditions conditions;
  std::string seed;
  double seconds = 60;
  std::size_t jobs = 1;
  /// What earlier campaigns found. These are tried first, and then the suite.
  std::vector<TestCase> findings;
  /// As in Search.
  std::function<void(const FuzzFigures&)> on_progress;
  std::function<void(const Corpus&)> on_corpus;
};

struct Fuzzed {
  /// Its tests are the earlier findings and the suite, up to the first that fails, and then one for
  /// an input that the search found.
  SolutionResult solution;
  FuzzFigures figures;
  /// Shrunk, if it could be; empty if none failed.
  Rounds failing_input;
  bool needs_sanitizers = false;
};

/// Starts from `corpus` and some of the suite's rounds, and adds to it.
Fuzzed fuzz(const Submission& submission, const Campaign& campaign, Corpus& corpus);

}  // namespace gallows
