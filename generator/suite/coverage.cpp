#include "generator/suite/coverage.hpp"

#include <utility>

namespace gallows {
namespace {

/// Whether the shortest round that ends with the transition is legal.
bool is_reachable(const Transition& transition, const Rules& rules) {
  const auto [hidden, strokes, move] = transition;
  if (move == Move::repeated_miss && strokes == 0) return false;
  const int revealed = move == Move::repeated_hit ? 1 : 0;
  const int misses = strokes + (move == Move::new_miss ? 1 : 0);
  return hidden + revealed + misses <= alphabet_size &&
         std::cmp_less_equal(hidden + revealed, rules.max_word) &&
         std::cmp_less_equal(revealed + strokes + 1, rules.max_guesses);
}

}  // namespace

std::vector<Transition> reachable_transitions(const Rules& rules) {
  std::vector<Transition> transitions;
  for (int hidden = 1; hidden <= alphabet_size; ++hidden) {
    for (int strokes = 0; strokes < rules.strokes; ++strokes) {
      for (const Move move : all_moves) {
        const Transition transition{hidden, strokes, move};
        if (is_reachable(transition, rules)) transitions.push_back(transition);
      }
    }
  }
  return transitions;
}

Coverage reachable_coverage(const Rules& rules) {
  Coverage coverage;
  for (const Transition& transition : reachable_transitions(rules))
    coverage.set(transition.index());
  return coverage;
}

void cover(Coverage& coverage, std::string_view word, std::string_view guesses, int strokes) {
  Game game(word, strokes);
  for (const char guess : guesses) {
    if (game.over()) return;
    // The braces fix the order: the state is read before the guess is played.
    coverage.set(Transition{game.hidden(), game.strokes(), game.play(guess)}.index());
  }
}

}  // namespace gallows
