#pragma once

#include <string>
#include <variant>

#include "report/runs/hangman.hpp"
#include "support/stream.hpp"

namespace gallows {

/// The result of a command that can be split into shards.
using ShardableRun = std::variant<ComparisonRun, SolutionsRun, ClassRun>;

struct StoredReport {
  std::string path;
  /// A whole run is its own only shard.
  ShardLabel label;
  ShardableRun run;
};

/// Reads a JSON report of `compare`, `test` or `grade`. Throws Error, naming it, if it is anything
/// else.
StoredReport read_back(const Stream& file);

}  // namespace gallows
