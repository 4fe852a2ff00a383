// Judge against judge.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "checker/judges/workload.hpp"
#include "reference/answer.hpp"
#include "support/parallel.hpp"

namespace gallows {

/// A round on which the judges differ, shrunk.
struct Disagreement {
  /// Which piece of the run it was found in.
  std::uint64_t piece = 0;
  Round round;
  Outcome reference = Outcome::win;
  Outcome candidate = Outcome::win;
};

struct Comparison {
  /// How many rounds the reference judge gave each outcome.
  std::array<std::uint64_t, 3> outcomes{};
  std::uint64_t disagreements = 0;
  std::optional<Disagreement> first;

  std::uint64_t rounds() const { return outcomes[0] + outcomes[1] + outcomes[2]; }

  /// Takes in the result for other rounds. The order of such calls makes no difference.
  void add(const Comparison& other);
};

struct CompareOptions {
  int strokes = Rules{}.strokes;
  std::size_t jobs = 1;
  Shard shard = {};
  /// The judge that is held against the reference judge.
  Judge candidate = play_batch;
  /// Which of a run's workloads this is, from 0.
  std::uint64_t position = 0;
};

Comparison compare(const Workload& workload, const CompareOptions& options);

}  // namespace gallows
