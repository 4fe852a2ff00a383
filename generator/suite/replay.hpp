#pragma once

#include <string>

#include "reference/game.hpp"

namespace gallows {

/// What happens in a round, up to its end.
struct Replay {
  Replay(const Round& played_round, int losing_stroke);

  /// How many different wrong letters the line has, even after the end.
  std::size_t all_misses() const;
  bool found(char letter) const { return hits.find(letter) != std::string::npos; }

  const Round& round;
  Outcome outcome;
  /// How many guesses come before the end.
  std::size_t played = 0;
  /// The word's letters, the right guesses and the wrong ones: each without repeats, and in the
  /// order in which they come.
  std::string letters;
  std::string hits;
  std::string misses;
  bool repeats_a_hit = false;
  bool repeats_a_miss = false;
  bool hit_follows_miss = false;
  bool miss_follows_hit = false;
};

}  // namespace gallows
