#include "checker/judges/compare.hpp"

#include <mutex>
#include <vector>

#include "generator/shrinker.hpp"
#include "reference/reference_judge.hpp"

namespace gallows {
namespace {

/// More than a workload has, so that pieces are numbered in the order of the run. It is a prime
/// above any count of shards, so the first pieces of many small files go to each shard in turn.
constexpr std::uint64_t pieces_for_each_workload = 1'000'000'007;
static_assert(pieces_for_each_workload > Shard::max_count);

Comparison compare_piece(const Piece& piece, std::uint64_t index, const CompareOptions& options) {
  Comparison result;
  std::vector<Outcome> outcomes;
  piece([&](const Batch& batch) {
    outcomes.resize(batch.size);
    options.candidate(batch, options.strokes, outcomes.data());
    for (std::size_t i = 0; i < batch.size; ++i) {
      const Outcome right = reference_outcome(batch[i].word, batch[i].guesses, options.strokes);
      ++result.outcomes[static_cast<std::size_t>(right)];
      if (outcomes[i] != right && result.disagreements++ == 0) {
        result.first = {index, to_round(batch[i]), right, outcomes[i]};
      }
    }
  });
  return result;
}

/// Leaves the disagreement as it is if it shows only among its neighbours.
void shrink_disagreement(Disagreement& found, const CompareOptions& options) {
  const auto differs = [&](const Rounds& rounds) {
    BatchBuffer buffer;
    buffer.add(rounds.front());
    const Piece alone = [&](const BatchSink& sink) { sink(buffer.batch()); };
    const Comparison result = compare_piece(alone, found.piece, options);
    if (result.first) found = *result.first;
    return result.first.has_value();
  };
  constexpr std::size_t budget = 100'000;
  shrink({found.round}, differs, budget);
}

}  // namespace

void Comparison::add(const Comparison& other) {
  for (std::size_t i = 0; i < outcomes.size(); ++i) outcomes[i] += other.outcomes[i];
  disagreements += other.disagreements;
  if (other.first && (!first || other.first->piece < first->piece)) first = other.first;
}

Comparison compare(const Workload& workload, const CompareOptions& options) {
  Comparison total;
  std::uint64_t pieces = options.position * pieces_for_each_workload;
  std::mutex mutex;
  run_in_parallel(options.jobs, [&] {
    std::unique_lock lock(mutex);
    const std::uint64_t index = pieces++;
    const Piece piece = workload();
    if (!piece) return false;
    if (!options.shard.owns(index)) return true;
    lock.unlock();
    const Comparison part = compare_piece(piece, index, options);
    lock.lock();
    total.add(part);
    return true;
  });
  if (total.first) shrink_disagreement(*total.first, options);
  return total;
}

}  // namespace gallows
