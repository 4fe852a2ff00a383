// A game as a machine: its state is the letters still hidden and the strokes drawn, and each
// guess is one of four moves.
#pragma once

#include <bitset>
#include <cstddef>
#include <string_view>
#include <vector>

#include "reference/game.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// A move, from a state.
struct Transition {
  int hidden;
  int strokes;
  Move move;

  std::size_t index() const {
    return ((hidden - 1) * max_strokes + strokes) * all_moves.size() +
           static_cast<std::size_t>(move);
  }
};

/// A set of transitions, by their index.
using Coverage = std::bitset<alphabet_size * max_strokes * all_moves.size()>;

/// The transitions that some legal round takes.
std::vector<Transition> reachable_transitions(const Rules& rules);
Coverage reachable_coverage(const Rules& rules);

/// Adds the transitions that a round takes.
void cover(Coverage& coverage, std::string_view word, std::string_view guesses, int strokes);

}  // namespace gallows
