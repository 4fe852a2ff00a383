#include <algorithm>
#include <array>

#include "generator/generator.hpp"
#include "generator/suite/probe.hpp"
#include "generator/suite/replay.hpp"
#include "reference/bitmask_judge.hpp"

namespace gallows {
namespace {

constexpr int values = 4;
constexpr std::size_t trait_count = 13;

/// Each is from 0 to `values` − 1.
std::array<int, trait_count> traits_of(const Round& round, int strokes) {
  const Letters word = letters_of(round.word);
  const Letters guessed = letters_of(round.guesses);
  const Replay replay(round, strokes);
  const auto played = static_cast<int>(replay.played);
  const auto hits = static_cast<int>(replay.hits.size());
  const auto misses = static_cast<int>(replay.misses.size());
  const auto is_hit = [&](char guess) { return int{round.word.find(guess) != std::string::npos}; };
  const auto guesses = static_cast<int>(round.guesses.size());
  std::array<int, trait_count> traits{
      misses == 0 ? 0 : std::max(1, misses - strokes + 3),
      count(guessed & ~word) - strokes + 2,
      count(word) - hits,
      std::min(1, count(word & ~guessed)),
      int{replay.repeats_a_hit} + 2 * int{replay.repeats_a_miss},
      guesses - played,
      std::min(1, guesses - played - count(guessed) + hits + misses),
      int{count(word) < std::ssize(round.word)} +
          int{std::ranges::adjacent_find(round.word) != round.word.end()},
      std::min(2, guesses - count(word) + 1),
      is_hit(round.guesses.front()) + 2 * is_hit(round.guesses.back()),
      int{round.guesses.find(round.word.front()) == std::string::npos} +
          2 * int{round.guesses.find(round.word.back()) == std::string::npos},
      int{round.guesses.find(round.word) != std::string::npos},
      count(word) / 2};
  for (int& trait : traits) trait = std::clamp(trait, 0, values - 1);
  return traits;
}

constexpr std::size_t sides = trait_count * values;

struct Choice {
  Round round;
  /// For each pair of its traits, together with its outcome, an index of its own.
  std::vector<std::size_t> cases = {};
};

Choice choice_of(const Round& round, int strokes) {
  const std::array<int, trait_count> traits = traits_of(round, strokes);
  const auto outcome =
      static_cast<std::size_t>(bitmask_outcome(round.word, round.guesses, strokes));
  const auto side = [&](std::size_t trait) {
    return trait * values + static_cast<std::size_t>(traits[trait]);
  };
  Choice choice{round};
  for (std::size_t a = 0; a < trait_count; ++a) {
    for (std::size_t b = 0; b < a; ++b)
      choice.cases.push_back((outcome * sides + side(a)) * sides + side(b));
  }
  return choice;
}

}  // namespace

Rounds varied_rounds(const Rules& rules, std::size_t count) {
  constexpr std::size_t drawn = 3000;
  std::vector<Choice> choices;
  for (const Round& round :
       Generator({capped(rules, {.max_word = 10, .max_guesses = 16}), "probe"}).generate(drawn))
    choices.push_back(choice_of(round, rules.strokes));
  // A case is worth less each time that it comes again.
  std::vector<std::uint64_t> worth(all_outcomes.size() * sides * sides, 1 << 20);
  const auto gain_of = [&](const Choice& choice) {
    constexpr std::size_t other_bytes = 6;
    std::uint64_t gain = 0;
    for (const std::size_t index : choice.cases) gain += worth[index];
    return gain / (choice.round.word.size() + choice.round.guesses.size() + other_bytes);
  };
  Rounds rounds;
  while (rounds.size() < std::min(count, drawn)) {
    std::vector<std::uint64_t> gains(choices.size());
    std::ranges::transform(choices, gains.begin(), gain_of);
    const auto best = choices.begin() + (std::ranges::max_element(gains) - gains.begin());
    for (const std::size_t index : best->cases) worth[index] = worth[index] * 2 / 3;
    rounds.push_back(best->round);
    choices.erase(best);
  }
  return rounds;
}

}  // namespace gallows
