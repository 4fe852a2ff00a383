#include <map>
#include <optional>
#include <tuple>

#include "generator/suite/features.hpp"

namespace gallows {
namespace {

using Outlines = std::vector<Outline>;

/// How many more guesses it takes to overturn the outcome, if any can.
std::optional<std::size_t> cost_of_overturning(const Outline& game, const Rules& rules) {
  const Outcome outcome = game.outcome(rules);
  if (outcome == Outcome::chicken || game.letters + rules.strokes > alphabet_size)
    return std::nullopt;
  return outcome == Outcome::win ? rules.strokes - game.strokes : game.hidden;
}

bool is_playable(const Outline& game, const Rules& rules) {
  const bool decider_fits = game.decider_hits ? game.strokes < rules.strokes : game.hidden > 0;
  return decider_fits && game.hits_before() >= 0 && game.misses_before() >= 0 &&
         game.letters + game.strokes <= alphabet_size && game.word_size <= rules.max_word &&
         game.guesses_size <= rules.max_guesses;
}

/// Every game that has nothing to spare in either line, from few letters to many.
Outlines bare_games(const Rules& rules) {
  Outlines games;
  for (int letters = 1; letters <= alphabet_size; ++letters) {
    for (int hidden = 0; hidden <= letters; ++hidden) {
      for (int strokes = 0; strokes <= rules.strokes; ++strokes) {
        for (const bool hits : {true, false}) {
          Outline game{.letters = letters, .hidden = hidden, .strokes = strokes};
          game.decider_hits = hits;
          game.word_size = letters;
          game.position = game.guesses_size = game.moves();
          if (is_playable(game, rules)) games.push_back(game);
        }
      }
    }
  }
  return games;
}

/// Leaves out each game that can lead to nothing which an earlier, shorter one cannot.
Outlines thinned(const Outlines& games, const Rules& rules) {
  Outlines kept;
  std::map<std::tuple<Traits, bool, bool, std::optional<std::size_t>>, std::size_t> fewest_moves;
  for (const Outline& game : games) {
    const auto [entry, is_new] =
        fewest_moves.try_emplace({traits_of(game, rules), game.hits_before() > 0,
                                  game.misses_before() > 0, cost_of_overturning(game, rules)});
    if (!is_new && entry->second <= game.moves()) continue;
    entry->second = game.moves();
    kept.push_back(game);
  }
  return kept;
}

Outlines with_repeats(Outline game, const Rules& rules) {
  Outlines all{game};
  for (const Repeats repeats : {Repeats{true, false}, Repeats{false, true}, Repeats{true, true}}) {
    if ((repeats.hits && game.hits_before() == 0) || (repeats.misses && game.misses_before() == 0))
      continue;
    game.repeats = repeats;
    const std::size_t least = game.moves() + int{repeats.hits} + int{repeats.misses};
    for (const std::size_t position : telling_lengths(least, rules.max_guesses)) {
      game.position = game.guesses_size = position;
      all.push_back(game);
    }
  }
  return all;
}

Outlines with_later_guesses(Outline game, const Rules& rules) {
  Outlines all{game};
  const auto go_on = [&](Afterwards afterwards, std::size_t at_least) {
    game.afterwards = afterwards;
    for (const std::size_t size : telling_lengths(game.position + at_least, rules.max_guesses)) {
      game.guesses_size = size;
      all.push_back(game);
    }
  };
  go_on(Afterwards::harmless, 1);
  if (const auto cost = cost_of_overturning(game, rules)) go_on(Afterwards::overturning, *cost);
  return all;
}

}  // namespace

std::vector<Outline> feasible_outlines(const Rules& rules) {
  std::map<Traits, Outline> by_traits;
  for (const Outline& game : thinned(bare_games(rules), rules)) {
    const std::vector<std::size_t> word_sizes = telling_lengths(game.word_size, rules.max_word);
    for (const Outline& decided : with_repeats(game, rules)) {
      for (Outline outline : with_later_guesses(decided, rules)) {
        for (const std::size_t size : word_sizes) {
          outline.word_size = size;
          by_traits.try_emplace(traits_of(outline, rules), outline);
        }
      }
    }
  }
  Outlines outlines;
  outlines.reserve(by_traits.size());
  for (const auto& [traits, outline] : by_traits) outlines.push_back(outline);
  return outlines;
}

Combinations feasible_combinations(const Rules& rules) {
  Combinations all;
  for (const Outline& outline : feasible_outlines(rules))
    all.add(traits_of(outline, rules) | free_traits());
  return all;
}

}  // namespace gallows
