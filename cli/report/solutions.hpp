// The reports of `test` and `stress`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "checker/program/result.hpp"
#include "cli/report/report.hpp"
#include "cli/report/shards.hpp"

namespace gallows::cli {

struct GradingRun {
  std::string command;
  std::vector<SolutionResult> solutions = {};
  std::vector<std::string> passed_over = {};
  /// Of a stress run: the seed that it started from, and how many rounds it played.
  std::string seed = {};
  std::uint64_t rounds = 0;
  std::optional<ShardLabel> shard = {};
};

Report grading_report(const GradingRun& run);

}  // namespace gallows::cli
