#include "reference/batch_judge.hpp"
#include "reference/bitmask_judge.hpp"

namespace gallows {

void play_batch(const Batch& batch, int strokes, Verdict* verdicts) {
  for (std::size_t i = 0; i < batch.size; ++i) {
    const RoundView round = batch[i];
    verdicts[i] = bitmask_verdict(round.word, round.guesses, strokes);
  }
}

}  // namespace gallows
