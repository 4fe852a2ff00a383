#pragma once

#include "hangman/paste/review.hpp"
#include "support/blob.hpp"

namespace gallows {

/// The review of an output that `check` has refused, in bounded memory. Of a long input, it takes
/// the stretch where the output first goes wrong.
Review explain_output(const Blob& input, const Blob& output, const Check& result, int strokes);

}  // namespace gallows
