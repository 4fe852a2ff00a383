// What an edited program must pass before it is called a fix.
#pragma once

#include "explain/mutants/mutants.hpp"
#include "judging/testing.hpp"

namespace gallows {

/// What a search for a fix has to go by.
struct Standard {
  Standard(const JudgeOptions& options, const FailedProgram& failed);

  const JudgeOptions& judging;
  /// The task's tests, or else its explainer's; the smallest first, and each once.
  std::vector<TestCase> tests;
  /// Those that the program was seen to fail, the smallest first.
  std::vector<TestCase> failing;
  /// The task can make inputs, and answer them.
  bool has_fresh_inputs = false;

  /// Whether an edit that mends so many tests, and breaks none, is likely to do more than suit
  /// them. Of a thousand edits, one may well pass a single test by luck.
  bool vouches_for(const Edit& edit, std::size_t tests_mended) const;
};

struct Verification {
  /// Such as "all 17 tests, the sanitizers and 40 fresh inputs"; empty if it is no fix.
  std::string passed = {};
  /// What it fails, if it was built and run.
  std::optional<TestCase> refutation = {};
  bool fails_under_sanitizers = false;
};

/// It is built as any submission is.
Verification verify(const Subject& edited, const Standard& standard);

/// How many of its blocks no test reaches.
std::size_t idle_blocks_of(const Subject& subject, const Standard& standard);

}  // namespace gallows
