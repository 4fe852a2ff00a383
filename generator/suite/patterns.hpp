// Structure inside a long line. It matters to programs that take several letters at a time, count
// in few bits, or look only so far back.
#pragma once

#include "generator/suite/scenes.hpp"

namespace gallows {

/// Words that repeat a block, and words in which a letter occurs a power of two times.
std::vector<std::string> patterned_words(Scenes& scenes);

/// Rounds with those words and with the other patterns, in no order. Each ends one letter short of
/// a win and, if its word allows, one stroke short of a loss.
Rounds patterned_rounds(Scenes& scenes);

}  // namespace gallows
