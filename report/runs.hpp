// The results of whole commands, where they are more than what a library returns.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checker/judges/compare.hpp"
#include "checker/program/result.hpp"
#include "reference/validator.hpp"
#include "support/folders.hpp"
#include "support/parallel.hpp"

namespace gallows {

/// How a report says that it is one share of a run.
struct ShardLabel {
  Shard shard;
  /// A hash of all that decides the result, which is the same for each shard of a run.
  std::string run;
};

struct ValidatedFile {
  std::string path;
  Validation result;
  /// Why the file could not be opened or read, if so.
  std::string error;
};

struct ValidationRun {
  std::vector<ValidatedFile> files;
  std::vector<LeftOut> passed_over = {};
  /// Those that came with the inputs. `validate` does not look at them.
  std::size_t unchecked_answers = 0;
};

struct ComparisonRun {
  /// Which rounds were played, in words.
  std::string scope;
  Comparison result;
  int strokes = Rules{}.strokes;
  /// One for each input that could not be read.
  std::vector<std::string> errors = {};
  std::optional<ShardLabel> shard = {};
};

/// Of `test` or `stress`.
struct GradingRun {
  std::string command;
  std::vector<SolutionResult> solutions = {};
  std::vector<std::string> passed_over = {};
  /// Of a stress run: the seed that it started from, and how many rounds it played.
  std::string seed = {};
  std::uint64_t rounds = 0;
  std::optional<ShardLabel> shard = {};
};

}  // namespace gallows
