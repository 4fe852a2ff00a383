// The results of the commands that are only for Hangman: check, validate and compare.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/judges/compare.hpp"
#include "hangman/paste/review.hpp"
#include "reference/validator.hpp"
#include "report/runs/programs.hpp"
#include "support/folders.hpp"

namespace gallows {

struct CheckRun {
  Check result;
  /// If an explanation was asked for.
  std::optional<Review> review = {};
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
  /// How many answers came with the inputs. `validate` does not look at them.
  std::size_t unchecked_answers = 0;
};

struct ComparisonRun {
  /// Which rounds were played, in words.
  std::string scope;
  Comparison result;
  int strokes = Rules{}.strokes;
  /// A message for each input that could not be read.
  std::vector<std::string> errors = {};
  std::optional<ShardLabel> shard = {};
};

}  // namespace gallows
