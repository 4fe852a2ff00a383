// From a submission to its result: built, judged, and its first failure explained.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judging/fuzz_figures.hpp"
#include "judging/search.hpp"
#include "judging/testing.hpp"

namespace gallows {

/// CE, with its cause.
SolutionResult compile_error_of(const Code& code, const CompileError& error);

/// Builds a submission and passes it to `judge`. If it does not compile it is CE, and if anything
/// else stops it, SKIPPED: one submission never stops the rest.
SolutionResult build_and_judge(const Sandbox& sandbox, const Submission& submission,
                               const BuildOptions& options,
                               const std::function<SolutionResult(const Program&)>& judge);

/// The result of a program's runs on the task's tests.
SolutionResult result_from(const std::vector<Run>& runs, Runnable program);

/// `gallows test`: each submission on the task's tests.
std::vector<SolutionResult> judge_all(const Sandbox& sandbox,
                                      const std::vector<Submission>& submissions,
                                      const JudgeOptions& options);

struct SearchResult {
  SolutionResult solution;
  /// What it failed, shrunk if it could be.
  std::optional<TestCase> failing = {};
  std::uint64_t cases = 0;
};

/// What a campaign is given, whatever its task.
struct CampaignSettings {
  const Sandbox& sandbox;
  RunLimits limits;
  std::string seed;
  SearchBudget budget;
  std::size_t jobs = 1;
  /// What earlier campaigns found. These are tried first, and then the task's tests.
  std::vector<TestCase> findings;
  /// Is called many times a second, from any thread, but from one at a time.
  std::function<void(const FuzzFigures&)> on_progress;
};

struct Fuzzed {
  /// Its tests are those that were tried first, up to one that fails, and then one for an input
  /// that the search found.
  SearchResult result;
  FuzzFigures figures;
  bool needs_sanitizers = false;
};

/// As `build_and_judge`, for a campaign.
Fuzzed build_and_fuzz(const Sandbox& sandbox, const Submission& submission,
                      const std::function<Fuzzed(const Program&)>& fuzz);

/// The result of a campaign whose search has ended, and which began with `tests_first` tests.
Fuzzed fuzzed_from(const Search& search, const Runnable& ordinary, const Runnable& sanitized,
                   const FuzzFigures& figures, std::size_t tests_first);

/// The result of a search that has ended. A failure is explained on `program`.
SearchResult result_from(const Search& search, const Runnable& program);

/// `gallows stress`: a submission on the inputs that the task generates. Each of the result's tests
/// is named by the seed that gives that input first. The task must have a generator.
SearchResult stress(const Sandbox& sandbox, const Submission& submission,
                    const JudgeOptions& options, const std::string& seed,
                    const SearchBudget& budget);

}  // namespace gallows
