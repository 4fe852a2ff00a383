#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "reference/faults/behaviour.hpp"

namespace gallows {

/// Plays the rounds of one file as a solution with this behaviour would. Where the real mistake
/// would overflow or be undefined, this one truncates.
class FaultyPlayer {
 public:
  FaultyPlayer(const Behaviour& behaviour, int strokes)
      : behaviour_(behaviour), losing_stroke_(strokes + behaviour.ending.extra_strokes) {}

  Outcome play(std::string_view word, std::string_view guesses);

  /// Whether it will play all later rounds as `other`, of the same behaviour, would.
  bool has_state_of(const FaultyPlayer& other) const;

 private:
  void forget_last_round(std::string_view word);
  Letters kept_guesses(std::string_view word);
  void hide(std::string_view word);
  Outcome play_guesses(std::string_view guesses);
  void play_guess(char guess, char previous);
  void find(Finds finds, char guess);
  void draw(Draws draws, char guess, char previous);
  Letters spent_letters() const;
  Outcome final_outcome() const;
  Outcome undecided_outcome(std::size_t guesses) const;
  Letters as_stored(Letters letters) const;
  bool won() const { return hidden_ <= behaviour_.ending.letters_to_spare; }

  Behaviour behaviour_;
  int losing_stroke_;

  // A right solution starts each round with all of this cleared.
  std::array<int, alphabet_size> occurrences_{};
  Letters word_ = 0;
  Letters revealed_ = 0;
  Letters missed_ = 0;
  Letters charged_once_ = 0;
  std::int64_t hidden_ = 0;
  std::int64_t strokes_ = 0;
  Outcome outcome_ = Outcome::chicken;
  std::string last_word_;
  std::string word_buffer_;
  std::string guesses_buffer_;
  std::string reordered_;
  std::uint64_t round_ = 0;
  /// For each letter, the last round in which it was guessed; 0 if there is none.
  std::array<std::uint64_t, alphabet_size> stamps_{};
};

}  // namespace gallows
