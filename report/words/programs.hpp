// What is said of a graded solution, in words that every form of report shares.
#pragma once

#include <string>
#include <vector>

#include "report/runs/programs.hpp"
#include "report/words/findings.hpp"

namespace gallows {

struct Fault;

/// With quotes where a shell needs them.
std::string shell_command(std::vector<std::string> words);

std::size_t passed(const SolutionResult& solution);
double max_seconds(const SolutionResult& solution);
double max_memory_mib(const SolutionResult& solution);

/// The verdict as people are told it. A search that ends with AC has only found nothing.
std::string verdict_text(const SolutionResult& solution, const SolutionsRun& run);

/// What follows the verdict: `on 04-repeats, line 18 (3 of 14 tests passed)`.
std::string headline(const SolutionResult& solution);
/// What follows the verdict. For a search, that is how far it got.
std::string headline(const SolutionResult& solution, const SolutionsRun& run);

/// How many solutions have each verdict: `3 solutions: 1 AC, 2 WA; 1 file passed over`.
std::string tally(const SolutionsRun& run);

/// `bubblewrap`, `landlock` or `none`; several, with commas, for shards that differ.
std::string sandbox_text(const Circumstances& circumstances);

/// The run's circumstances, one line for each.
std::vector<Finding> record_of(const SolutionsRun& run);
std::vector<Finding> record_of(const Circumstances& facts, const std::string& seed);

/// Each fault that was named, with how often, the most common first.
std::vector<std::pair<const Fault*, std::size_t>> common_faults(
    const std::vector<SolutionResult>& solutions);

}  // namespace gallows
