#pragma once

#include <vector>

#include "hangman/mutator/mutator.hpp"

namespace gallows {

/// Mutants of the inputs in `pool`, end to end, so that one run tries thousands. It also shows what
/// no small input can: a long history, a full buffer, or two words with one hash.
Rounds long_file(Mutator& mutator, const std::vector<Rounds>& pool, const Rules& rules);

}  // namespace gallows
