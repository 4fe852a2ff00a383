#pragma once

#include <string_view>

#include "reference/letters.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// The fast judge. It never counts along the way: it gathers guesses until the word is complete,
/// and the round is lost exactly when enough misses are among them.
inline Outcome bitmask_outcome(std::string_view word, std::string_view guesses, int strokes) {
  const Letters wanted = letters_of(word);
  Letters tried = 0;
  for (const char guess : guesses) {
    tried |= bit(guess);
    if ((wanted & ~tried) == 0) break;
  }
  if (count(tried & ~wanted) >= strokes) return Outcome::lose;
  return (wanted & ~tried) == 0 ? Outcome::win : Outcome::chicken;
}

}  // namespace gallows
