// The results of whole commands, where they are more than what a library returns.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checker/class/gradebook.hpp"
#include "checker/judges/compare.hpp"
#include "checker/program/fuzzing/figures.hpp"
#include "checker/program/paste/review.hpp"
#include "checker/program/referee.hpp"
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

/// What programs were judged on, under and by, so that a mark can be defended.
struct Circumstances {
  std::string release;
  /// Each has several only if shards ran on machines that differ.
  std::set<std::string> sandboxes;
  std::set<std::string> compilers;
  Conditions conditions;
  /// The user's own tests; empty if they came from the seed.
  std::string data_path = {};
  /// Of the clean inputs, in order; empty for a search.
  std::string data_sha256 = {};
};

/// What a fuzz campaign adds to the result of its program.
struct FuzzRun {
  FuzzFigures figures;
  bool needs_sanitizers = false;
  /// The words of a command that replays its finding, if that was saved.
  std::vector<std::string> replay = {};
};

/// Of `test`, `stress` or `fuzz`.
struct SolutionsRun {
  std::string command;
  std::vector<SolutionResult> solutions = {};
  std::vector<std::string> passed_over = {};
  /// That of the suite, or the one that a search started from.
  std::string seed = {};
  /// How many a search played.
  std::uint64_t rounds = 0;
  std::optional<ShardLabel> shard = {};
  /// A report of release 1.0.0 has none.
  std::optional<Circumstances> circumstances = {};
  std::optional<FuzzRun> fuzz = {};
};

/// Of `grade`.
struct ClassRun {
  std::vector<Mark> marks = {};
  std::vector<std::string> passed_over = {};
  std::string seed = {};
  Circumstances circumstances = {};
  std::optional<ShardLabel> shard = {};
  /// False in what is saved along the way.
  bool finished = true;
  /// How many different programs were run, and how many marks were kept from an earlier report.
  std::size_t judged = 0;
  std::size_t kept = 0;
  std::optional<FilledSheet> gradebook = {};
};

}  // namespace gallows
