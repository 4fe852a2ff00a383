#pragma once

#include <cstdint>
#include <string_view>

#include "reference/letters.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// What a guess does to a game.
enum class Move : std::uint8_t { new_hit, repeated_hit, new_miss, repeated_miss };

inline constexpr std::array all_moves{Move::new_hit, Move::repeated_hit, Move::new_miss,
                                      Move::repeated_miss};

constexpr std::string_view name(Move move) {
  constexpr std::array<std::string_view, 4> names{"new hit", "repeated hit", "new miss",
                                                  "repeated miss"};
  return names[static_cast<std::size_t>(move)];
}

/// A round played one guess at a time, for code that looks at the states on the way.
class Game {
 public:
  Game(std::string_view word, int strokes)
      : word_(letters_of(word)), hidden_(count(word_)), losing_stroke_(strokes) {}

  Move play(char guess) {
    const bool repeated = tried(guess);
    tried_ |= bit(guess);
    if ((word_ & bit(guess)) != 0) {
      hidden_ -= repeated ? 0 : 1;
      return repeated ? Move::repeated_hit : Move::new_hit;
    }
    strokes_ += repeated ? 0 : 1;
    return repeated ? Move::repeated_miss : Move::new_miss;
  }

  /// Plays guesses until the game is over, and calls `visit` with each guess and its move. Returns
  /// how many were played.
  template <class Visit>
  std::size_t play_each(std::string_view guesses, const Visit& visit) {
    std::size_t played = 0;
    for (; played < guesses.size() && !over(); ++played)
      visit(guesses[played], play(guesses[played]));
    return played;
  }

  bool tried(char letter) const { return (tried_ & bit(letter)) != 0; }
  /// How many different letters are still hidden.
  int hidden() const { return hidden_; }
  int strokes() const { return strokes_; }
  bool over() const { return hidden_ == 0 || strokes_ == losing_stroke_; }

 private:
  Letters word_;
  Letters tried_ = 0;
  int hidden_;
  int strokes_ = 0;
  int losing_stroke_;
};

}  // namespace gallows
