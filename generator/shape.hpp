// Builds a round to order: first how many hits and misses it needs, then the letters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "generator/random.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// The guesses that a round has beyond those that its outcome needs.
enum class Extras : std::uint8_t {
  a_few,
  none,
  repeated_hits,
  repeated_misses,
  after_the_end,
  up_to_the_limit,
};

enum class WordLength : std::uint8_t { usual, one, several, longest };

/// What a family asks of its rounds.
struct Shape {
  /// The number of different letters in the word.
  int fewest_letters = 1;
  int most_letters = alphabet_size;
  WordLength length = WordLength::usual;
  /// All strokes but the last are drawn.
  bool last_life = false;
  /// All letters but the last are revealed.
  bool one_short = false;
  Extras extras = Extras::a_few;
};

/// The ranges of new hits and new misses that lead to an outcome, for one size of word.
struct Plan {
  Outcome outcome;
  Extras extras;
  int letters;
  int fewest_hits;
  int most_hits;
  int fewest_misses;
  int most_misses;
  /// How many guesses may go to hits and misses together.
  int room;
};

/// Nothing if the limits allow no such round with a word of `letters` different letters.
std::optional<Plan> plan(const Shape& shape, int letters, Outcome outcome, const Rules& rules);

/// Makes a word with exactly `letters` different letters.
void draw_word(Random& random, int letters, WordLength length, const Rules& rules,
               std::string& word);

/// Makes guesses for `word` that follow the plan. Letters are tried in the order of `preference`,
/// which holds the whole alphabet, or at random if it is empty.
void draw_guesses(Random& random, const Plan& plan, std::string_view word,
                  std::string_view preference, const Rules& rules, std::string& guesses);

}  // namespace gallows
