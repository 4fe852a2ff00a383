// Why a round ends as it does, in words.
#pragma once

#include <string>
#include <string_view>

#include "support/source.hpp"

namespace gallows {

/// One clause, such as `guess 5 ('e') reveals the last letter`.
std::string deciding_guess(std::string_view word, std::string_view guesses, int strokes);

/// Passes on a line, without its end, for each guess that is played, and one for the outcome.
void explain(std::string_view word, std::string_view guesses, int strokes, const Sink& line);

}  // namespace gallows
