#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "reference/faults/fault.hpp"
#include "reference/letters.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// Plays the rounds of one file as a solution with these faults would; with none it is right.
/// Where the real mistake would overflow or be undefined, this one truncates.
class FaultyPlayer {
 public:
  FaultyPlayer(Faults faults, int strokes);

  Verdict play(std::string_view word, std::string_view guesses);

 private:
  bool has(Fault fault) const { return faults_.has(fault); }
  std::string_view word_as_read(std::string_view word);
  std::string_view guesses_as_read(std::string_view guesses);
  void forget_last_round(std::string_view word);
  Letters kept_guesses(std::string_view word);
  void hide(std::string_view word);
  void play_new_hit(char guess);
  void play_repeated_hit(char guess);
  void play_miss(char guess, char previous);
  Verdict play_guesses(std::string_view guesses);
  Verdict final_verdict() const;
  Letters bit_for(char letter) const;
  bool won() const { return hidden_ <= letters_to_spare_; }

  Faults faults_;
  int losing_stroke_;
  int letters_to_spare_;
  bool repeats_matter_;

  // A right solution starts each round with all of this cleared.
  std::array<int, alphabet_size> occurrences_{};
  Letters word_ = 0;
  Letters revealed_ = 0;
  Letters missed_ = 0;
  Letters charged_again_ = 0;
  int hidden_ = 0;
  int strokes_ = 0;
  Verdict verdict_ = Verdict::chicken;
  std::string last_word_;
  std::string word_buffer_;
  std::string guesses_buffer_;
  std::string reordered_;
  std::uint64_t round_ = 0;
  /// For each letter, the last round in which it was guessed; 0 if there is none.
  std::array<std::uint64_t, alphabet_size> stamps_{};
};

}  // namespace gallows
