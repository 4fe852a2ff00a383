#include "reference/explain.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gallows {
namespace {

std::string board(std::string_view word, const Game& game) {
  constexpr std::size_t shown = 80;
  std::string text(word.substr(0, shown));
  std::replace_if(text.begin(), text.end(), [&](char letter) { return !game.tried(letter); }, '_');
  return word.size() > shown ? text + "..." : text;
}

std::string padded(std::string text, std::size_t width) {
  text.resize(std::max(width, text.size()), ' ');
  return text;
}

}  // namespace

std::string deciding_guess(std::string_view word, std::string_view guesses, int strokes) {
  Game game(word, strokes);
  const std::size_t played = game.play_each(guesses, [](char, Move) {});
  if (!game.over()) {
    return "the guesses run out with " + plural(game.hidden(), "letter") + " hidden and " +
           std::to_string(game.strokes()) + " of " + plural(strokes, "stroke") + " drawn";
  }
  return "guess " + std::to_string(played) + " ('" + guesses[played - 1] + "') " +
         (game.hidden() == 0 ? "reveals the last letter"
                             : "draws stroke " + std::to_string(strokes) + ", the last");
}

std::string opening_board(std::string_view word) { return board(word, Game(word, 1)); }

std::string replay(std::string_view word, std::string_view guesses, int strokes,
                   const std::function<void(const Step&)>& visit) {
  Game game(word, strokes);
  const std::size_t played = game.play_each(guesses, [&](char guess, Move move) {
    visit({guess, move, board(word, game), game.strokes()});
  });
  const std::size_t unplayed = guesses.size() - played;
  return deciding_guess(word, guesses, strokes) +
         (unplayed > 0 ? "; " + std::to_string(unplayed) + " more not played" : "");
}

void explain(std::string_view word, std::string_view guesses, int strokes, const Sink& line) {
  const std::size_t number_width = std::to_string(guesses.size()).size() + 2;
  std::size_t played = 0;
  line(replay(word, guesses, strokes, [&](const Step& step) {
    line(padded(std::to_string(++played), number_width) + step.guess + "  " +
         padded(std::string(name(step.move)), 15) + step.board + "  strokes " +
         std::to_string(step.strokes) + '/' + std::to_string(strokes));
  }));
}

}  // namespace gallows
