// The results of the commands that run programs, with all that their reports need.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grading/gradebook.hpp"
#include "judging/fuzz_figures.hpp"
#include "judging/result.hpp"
#include "support/json.hpp"
#include "support/parallel.hpp"

namespace gallows {

/// How a report says that it is one share of a run.
struct ShardLabel {
  Shard shard;
  /// A hash of all that decides the result, which is the same for each shard of a run.
  std::string run;
};

inline constexpr const char* hangman_title = "Hangman Judge";

/// What programs were judged on, under and by, so that a mark can be defended.
struct Circumstances {
  std::string release;
  /// There are several sandboxes, or several releases of a compiler, only if shards ran on machines
  /// that differ.
  std::set<std::string> sandboxes;
  std::set<std::string> compilers;
  /// The task's own keys in a JSON report, such as Hangman's `strokes`. A user's task has just
  /// `task`, an object of texts.
  Json task_settings;
  Whitespace whitespace;
  RunLimits limits;
  /// The user's own tests; empty if they came from the seed.
  std::string data_path = {};
  /// A hash of the clean inputs, in order; empty for a search.
  std::string data_sha256 = {};

  /// Its title; nothing for Hangman.
  std::optional<std::string> user_task() const {
    if (!task_settings.contains("task")) return std::nullopt;
    return task_settings.at("task").at("name").get<std::string>();
  }
  std::string task_title() const { return user_task().value_or(hangman_title); }
};

/// What a fuzz campaign adds to the result of its program.
struct FuzzRun {
  FuzzFigures figures;
  bool needs_sanitizers = false;
  /// The words of a command that replays its finding, if that was saved.
  std::vector<std::string> replay = {};
};

/// The result of `test`, `stress` or `fuzz`.
struct SolutionsRun {
  std::string command;
  std::vector<SolutionResult> solutions = {};
  std::vector<std::string> passed_over = {};
  /// The seed of the suite, or the one that a search started from.
  std::string seed = {};
  /// How many cases, such as rounds, a search has tried.
  std::uint64_t cases = 0;
  std::optional<ShardLabel> shard = {};
  /// A report of release 1.0.0 has none.
  std::optional<Circumstances> circumstances = {};
  std::optional<FuzzRun> fuzz = {};

  std::optional<std::string> user_task() const {
    return circumstances ? circumstances->user_task() : std::nullopt;
  }
};

/// The result of `grade`.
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
  /// Fixes could have been looked for, and were not.
  bool offers_fixes = false;
};

}  // namespace gallows
