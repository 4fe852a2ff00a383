// The bitmask judge, for many rounds at once. batch_judge_scalar.cpp defines it in standard C++;
// batch_judge_vector.cpp gives the same results with the CPU's vector instructions.
#pragma once

#include "reference/batch.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// Writes the outcome of each round.
void play_batch(const Batch& batch, int strokes, Outcome* outcomes);

}  // namespace gallows
