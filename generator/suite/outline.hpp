// A round told by its numbers, without its letters.
#pragma once

#include <cstddef>
#include <cstdint>

#include "reference/rules.hpp"

namespace gallows {

/// Which guesses are repeated before the deciding one.
struct Repeats {
  bool hits = false;
  bool misses = false;
};

/// What follows the deciding guess. Overturning guesses would have given the other outcome.
enum class Afterwards : std::uint8_t { nothing, harmless, overturning };

/// The deciding guess is the last that changes the game, so a round that is left open has one too.
struct Outline {
  /// How many different letters the word has.
  int letters = 1;
  /// The two counts, after the deciding guess.
  int hidden = 0;
  int strokes = 0;
  char decider = 'a';
  bool decider_hits = true;
  /// The place of the deciding guess on its line, from 1.
  std::size_t position = 1;
  Repeats repeats = {};
  Afterwards afterwards = Afterwards::nothing;
  std::size_t word_size = 1;
  std::size_t guesses_size = 1;
  std::int32_t number = 1;

  Outcome outcome(const Rules& rules) const;

  /// How many different letters are played, up to and with the deciding guess.
  std::size_t moves() const { return letters - hidden + strokes; }
  int hits_before() const { return letters - hidden - int{decider_hits}; }
  int misses_before() const { return strokes - int{!decider_hits}; }
};

/// For a round that has a word and at least one guess.
Outline outline_of(const Round& round, int strokes);

class Random;

/// A round with this outline, which must be that of some round.
Round round_with(const Outline& outline, const Rules& rules, Random& random);

}  // namespace gallows
