// Why a round ends as it does, in words.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "reference/game.hpp"
#include "support/stream.hpp"

namespace gallows {

/// A guess, and the game as it leaves it.
struct Step {
  char guess;
  Move move;
  /// The word, with `_` for each hidden letter. Only the start of a very long one is shown.
  std::string board;
  int strokes;
};

std::string opening_board(std::string_view word);

/// Passes on each guess that is played, and returns a clause on the outcome.
std::string replay(std::string_view word, std::string_view guesses, int strokes,
                   const std::function<void(const Step&)>& visit);

/// One clause, such as `guess 5 ('e') reveals the last letter`.
std::string deciding_guess(std::string_view word, std::string_view guesses, int strokes);

/// Passes on a line, without its end, for each guess that is played, and one for the outcome.
void explain(std::string_view word, std::string_view guesses, int strokes, const Sink& line);

}  // namespace gallows
