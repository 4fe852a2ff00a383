#pragma once

#include <string>
#include <vector>

#include "checker/judges/compare.hpp"
#include "cli/report/report.hpp"
#include "cli/report/shards.hpp"

namespace gallows::cli {

struct ComparisonRun {
  /// Which rounds were played, in words.
  std::string scope;
  Comparison result;
  int strokes = Rules{}.strokes;
  /// One for each input that could not be read.
  std::vector<std::string> errors = {};
  std::optional<ShardLabel> shard = {};
};

Report comparison_report(const ComparisonRun& run);

}  // namespace gallows::cli
