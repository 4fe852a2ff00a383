#include "reference/batch_judge.hpp"
#include "reference/bitmask_judge.hpp"

namespace gallows {

void play_batch(const Batch& batch, int strokes, Outcome* outcomes) {
  for (std::size_t i = 0; i < batch.size; ++i) {
    const RoundView round = batch[i];
    outcomes[i] = bitmask_outcome(round.word, round.guesses, strokes);
  }
}

}  // namespace gallows
