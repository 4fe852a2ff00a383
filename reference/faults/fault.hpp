#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace gallows {

/// One mistake that a solution can make. catalogue.cpp says what each is; player.cpp and
/// printer.cpp make it. Where two explain an output equally well, the earlier is named.
enum class Fault : std::uint8_t {
  // The rules, misread.
  repeated_guess_is_stroke,
  repeated_miss_is_stroke,
  repeated_hit_is_stroke,
  repeated_hit_is_stroke_once,
  hit_is_stroke,
  repeated_hit_is_progress,
  repeated_hit_reveals_again,
  reveals_one_occurrence,
  hit_clears_strokes,
  hit_erases_stroke,
  never_chickens_out,
  word_and_guesses_swapped,
  // Off by one.
  loses_one_stroke_late,
  loses_one_stroke_early,
  wins_one_letter_early,
  last_life_win_is_loss,
  skips_first_guess,
  skips_last_guess,
  skips_first_letter,
  skips_last_letter,
  // The order of the two endings.
  plays_on_after_win,
  plays_on_after_loss,
  loss_needs_exact_count,
  overshoot_chickens_out,
  loss_seen_one_guess_late,
  win_seen_one_guess_late,
  sorts_guesses,
  reverses_guesses,
  // Shortcuts that are nearly right.
  counts_word_length,
  merges_only_adjacent_letters,
  only_adjacent_repeats_are_free,
  doubled_letters_cancel,
  short_play_is_chicken,
  long_play_is_loss,
  // The ends of the alphabet.
  a_is_never_hidden,
  z_is_never_hidden,
  a_miss_is_free,
  z_miss_is_free,
  // Narrow masks and short buffers.
  letter_mask_is_16_bit,
  letters_wrap_at_16,
  letter_count_is_4_bit,
  word_cut_at_20,
  word_cut_at_32,
  word_cut_at_64,
  word_cut_at_79,
  guesses_cut_at_26,
  guesses_cut_at_64,
  guesses_cut_at_79,
  // State that leaks between rounds.
  strokes_not_reset,
  guesses_not_reset,
  misses_not_reset,
  hits_not_reset,
  word_not_reset,
  hidden_letters_not_reset,
  hidden_count_not_reset,
  verdict_not_reset,
  reset_skips_a,
  reset_skips_z,
  reset_clears_26_bytes,
  no_reset_after_chicken,
  no_reset_for_same_word,
  word_tail_remains,
  guesses_tail_remains,
  stamp_is_8_bit,
  // Round numbers. From here on, each round is played right and reported wrong.
  numbers_rounds_itself,
  numbers_rounds_from_zero,
  number_is_16_bit,
  number_is_float,
  number_printed_as_double,
  number_cut_at_9_digits,
  skips_repeated_number,
  stops_when_number_falls,
  // Rounds missing or added.
  prints_nothing,
  only_first_round,
  drops_last_round,
  stops_after_1000_rounds,
  stops_after_65535_rounds,
  answers_the_terminator,
  // Slips in the output.
  no_round_line,
  case_for_round,
  colon_after_number,
  no_space_after_round,
  verdict_on_same_line,
  blank_line_between_rounds,
  no_full_stop,
  lower_case_you,
  loose_for_lose,
  chicken_for_chickened,
  win_and_lose_swapped,
  silent_when_chicken,
  chickens_out_as_well,
};

inline constexpr std::size_t fault_count =
    static_cast<std::size_t>(Fault::chickens_out_as_well) + 1;

constexpr bool is_printing_fault(Fault fault) { return fault >= Fault::numbers_rounds_itself; }

/// The mistakes that one solution makes.
class Faults {
 public:
  Faults(std::initializer_list<Fault> faults) {
    for (const Fault fault : faults) add(fault);
  }

  void add(Fault fault) { bits_[static_cast<std::size_t>(fault)] = true; }
  bool has(Fault fault) const { return bits_[static_cast<std::size_t>(fault)]; }

 private:
  std::bitset<fault_count> bits_;
};

}  // namespace gallows
