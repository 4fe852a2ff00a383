#include "generator/families.hpp"

namespace gallows {
namespace {

Shape with_letters(int letters, WordLength length = WordLength::usual) {
  return {.fewest_letters = letters, .most_letters = letters, .length = length};
}

}  // namespace

std::span<const Family> families() {
  using enum Outcome;
  // The default mix draws from the start of this table by position, so a new row goes at the end.
  static const std::vector<Family> table{
      {"uniform", "uniform random lengths and letters", {}, Twist::uniform},
      {"english",
       "English words, with common letters tried first",
       {.extras = Extras::none},
       Twist::english},
      {"last-life", "a win with one stroke to spare", {.last_life = true}, Twist::none, {win}},
      {"losing-stroke",
       "the last guess is exactly the losing stroke",
       {.extras = Extras::none},
       Twist::none,
       {lose}},
      {"one-short",
       "every letter but one is found",
       {.one_short = true},
       Twist::none,
       {lose, chicken}},
      {"repeated-hits", "right letters are guessed again", {.extras = Extras::repeated_hits}},
      {"repeated-misses", "wrong letters are guessed again", {.extras = Extras::repeated_misses}},
      {"after-win",
       "the guesses go on after a win",
       {.extras = Extras::after_the_end},
       Twist::none,
       {win}},
      {"after-loss",
       "the guesses go on after a loss",
       {.extras = Extras::after_the_end},
       Twist::none,
       {lose}},
      {"one-letter", "the word is a single letter", with_letters(1, WordLength::one)},
      {"one-repeated-letter", "the word is one letter many times over",
       with_letters(1, WordLength::several)},
      {"19-letters", "19 different letters: the most that leave seven misses", with_letters(19)},
      {"20-letters", "20 different letters: too many to leave seven misses", with_letters(20)},
      {"26-letters", "the word holds the whole alphabet", with_letters(26)},
      {"longest",
       "the word and the guesses are as long as the limits allow",
       {.length = WordLength::longest, .extras = Extras::up_to_the_limit}},
      {"extreme-numbers", "round numbers at the edges of integer types", {}, Twist::extreme_number},
      {"unordered-numbers", "round numbers of every size, in no order", {}, Twist::random_number},
      {"repeated-numbers", "neighbours with the same round number", {}, Twist::same_number},
      {"same-word", "neighbours with the same word", {}, Twist::same_word},
      {"same-guesses", "neighbours with the same guesses", {}, Twist::same_guesses},
  };
  return table;
}

std::span<const Family> default_mix() {
  constexpr std::size_t families_in_first_release = 20;
  return families().first(families_in_first_release);
}

}  // namespace gallows
