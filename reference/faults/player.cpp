#include "reference/faults/player.hpp"

#include <algorithm>
#include <utility>

namespace gallows {
namespace {

/// Copies a line over the start of a buffer, and leaves the rest of the buffer as it was.
std::string_view overlay(std::string& buffer, std::string_view line) {
  return buffer.replace(0, line.size(), line);
}

void drop_first(std::string_view& line) { line.remove_prefix(line.empty() ? 0 : 1); }
void drop_last(std::string_view& line) { line.remove_suffix(line.empty() ? 0 : 1); }

}  // namespace

FaultyPlayer::FaultyPlayer(Faults faults, int strokes)
    : faults_(faults),
      losing_stroke_(strokes + int{has(Fault::loses_one_stroke_late)} -
                     int{has(Fault::loses_one_stroke_early)}),
      letters_to_spare_(int{has(Fault::wins_one_letter_early)}),
      repeats_matter_(
          has(Fault::repeated_guess_is_stroke) || has(Fault::repeated_miss_is_stroke) ||
          has(Fault::repeated_hit_is_stroke) || has(Fault::repeated_hit_is_stroke_once) ||
          has(Fault::repeated_hit_is_progress) || has(Fault::repeated_hit_reveals_again) ||
          has(Fault::reveals_one_occurrence) || has(Fault::only_adjacent_repeats_are_free) ||
          has(Fault::letter_mask_is_16_bit)) {}

Verdict FaultyPlayer::play(std::string_view word, std::string_view guesses) {
  if (has(Fault::word_and_guesses_swapped)) std::swap(word, guesses);
  word = word_as_read(word);
  guesses = guesses_as_read(guesses);
  forget_last_round(word);
  hide(word);

  Verdict verdict = play_guesses(guesses);
  if (has(Fault::short_play_is_chicken) && guesses.size() < word.size()) verdict = Verdict::chicken;
  if (verdict == Verdict::chicken) {
    const bool long_play = guesses.size() >= static_cast<std::size_t>(losing_stroke_);
    if (has(Fault::long_play_is_loss) && long_play) verdict = Verdict::lose;
    if (has(Fault::never_chickens_out)) verdict = Verdict::lose;
    if (has(Fault::verdict_not_reset)) verdict = verdict_;
  }
  return verdict_ = verdict;
}

std::string_view FaultyPlayer::word_as_read(std::string_view word) {
  if (has(Fault::word_tail_remains)) word = overlay(word_buffer_, word);
  if (has(Fault::word_cut_at_20)) word = word.substr(0, 20);
  if (has(Fault::word_cut_at_32)) word = word.substr(0, 32);
  if (has(Fault::word_cut_at_64)) word = word.substr(0, 64);
  if (has(Fault::word_cut_at_79)) word = word.substr(0, 79);
  if (has(Fault::skips_first_letter)) drop_first(word);
  if (has(Fault::skips_last_letter)) drop_last(word);
  return word;
}

std::string_view FaultyPlayer::guesses_as_read(std::string_view guesses) {
  if (has(Fault::guesses_tail_remains)) guesses = overlay(guesses_buffer_, guesses);
  if (has(Fault::guesses_cut_at_26)) guesses = guesses.substr(0, 26);
  if (has(Fault::guesses_cut_at_64)) guesses = guesses.substr(0, 64);
  if (has(Fault::guesses_cut_at_79)) guesses = guesses.substr(0, 79);
  if (has(Fault::skips_first_guess)) drop_first(guesses);
  if (has(Fault::skips_last_guess)) drop_last(guesses);
  if (!has(Fault::sorts_guesses) && !has(Fault::reverses_guesses)) return guesses;
  reordered_ = guesses;
  if (has(Fault::sorts_guesses)) std::sort(reordered_.begin(), reordered_.end());
  if (has(Fault::reverses_guesses)) std::reverse(reordered_.begin(), reordered_.end());
  return reordered_;
}

void FaultyPlayer::forget_last_round(std::string_view word) {
  if (!has(Fault::word_not_reset)) word_ &= has(Fault::hidden_letters_not_reset) ? ~revealed_ : 0;
  if (!has(Fault::hidden_count_not_reset)) hidden_ = 0;
  const bool carried_on = has(Fault::no_reset_after_chicken) && verdict_ == Verdict::chicken;
  if (!has(Fault::strokes_not_reset) && !carried_on) strokes_ = 0;

  const Letters kept = carried_on ? revealed_ | missed_ : kept_guesses(word);
  revealed_ = has(Fault::hits_not_reset) ? revealed_ | kept : kept;
  missed_ = has(Fault::misses_not_reset) ? missed_ | kept : kept;
  charged_again_ = 0;
}

/// The letters that wrongly count as guessed when a round starts.
Letters FaultyPlayer::kept_guesses(std::string_view word) {
  const Letters guessed = revealed_ | missed_;
  Letters kept = has(Fault::guesses_not_reset) ? guessed : 0;
  if (has(Fault::reset_skips_a)) kept |= guessed & bit('a');
  if (has(Fault::reset_skips_z)) kept |= guessed & bit('z');
  if (has(Fault::reset_clears_26_bytes)) kept |= guessed & ~letters_of("abcdefg");
  if (has(Fault::no_reset_for_same_word)) {
    if (word == last_word_) kept |= guessed;
    last_word_ = word;
  }
  if (has(Fault::stamp_is_8_bit)) {
    for (const char letter : alphabet) {
      std::uint64_t& stamp = stamps_[letter - 'a'];
      if ((guessed & bit(letter)) != 0) stamp = round_;
      if (stamp != 0 && (round_ + 1 - stamp) % 256 == 0) kept |= bit(letter);
    }
    ++round_;
  }
  return kept;
}

void FaultyPlayer::hide(std::string_view word) {
  const bool counts_occurrences =
      has(Fault::reveals_one_occurrence) || has(Fault::repeated_hit_reveals_again);
  const bool drops_some = has(Fault::doubled_letters_cancel) || has(Fault::letter_count_is_4_bit);
  if (counts_occurrences || drops_some) {
    occurrences_ = {};
    for (const char letter : word) ++occurrences_[letter - 'a'];
  }
  Letters letters = letters_of(word);
  if (drops_some) {
    const int wraps_at = has(Fault::doubled_letters_cancel) ? 2 : 16;
    for (const char letter : word) {
      if (occurrences_[letter - 'a'] % wraps_at == 0) letters &= ~bit(letter);
    }
  }
  if (has(Fault::letters_wrap_at_16)) letters = (letters & 0xFFFF) | letters >> 16;
  if (has(Fault::letter_mask_is_16_bit)) letters &= 0xFFFF;
  word_ |= letters;

  Letters given_away = 0;
  if (has(Fault::a_is_never_hidden)) given_away |= word_ & bit('a');
  if (has(Fault::z_is_never_hidden)) given_away |= word_ & bit('z');
  revealed_ |= given_away;

  if (counts_occurrences || has(Fault::counts_word_length)) {
    hidden_ += static_cast<int>(word.size());
  } else if (has(Fault::merges_only_adjacent_letters)) {
    char previous = 0;
    for (const char letter : word) hidden_ += int{std::exchange(previous, letter) != letter};
  } else {
    hidden_ += count(word_ & ~given_away);
  }
  // A count that is never reset must not overflow.
  hidden_ = std::min(hidden_, 1 << 30);
}

Letters FaultyPlayer::bit_for(char letter) const {
  if (letter <= 'p') return bit(letter);
  if (has(Fault::letters_wrap_at_16)) return bit(letter) >> 16;
  return has(Fault::letter_mask_is_16_bit) ? 0 : bit(letter);
}

void FaultyPlayer::play_new_hit(char guess) {
  revealed_ |= bit_for(guess);
  hidden_ -= has(Fault::repeated_hit_reveals_again) ? occurrences_[guess - 'a'] : 1;
  if (has(Fault::reveals_one_occurrence) && --occurrences_[guess - 'a'] > 0) {
    revealed_ &= ~bit_for(guess);
  }
  if (has(Fault::hit_is_stroke)) ++strokes_;
  if (has(Fault::hit_clears_strokes)) strokes_ = 0;
  if (has(Fault::hit_erases_stroke) && strokes_ > 0) --strokes_;
}

void FaultyPlayer::play_repeated_hit(char guess) {
  const bool first_repeat = (charged_again_ & bit(guess)) == 0;
  charged_again_ |= bit(guess);
  if (has(Fault::repeated_guess_is_stroke) || has(Fault::repeated_hit_is_stroke) ||
      (has(Fault::repeated_hit_is_stroke_once) && first_repeat)) {
    ++strokes_;
  }
  if (won()) return;
  if (has(Fault::repeated_hit_is_progress)) --hidden_;
  if (has(Fault::repeated_hit_reveals_again)) hidden_ -= occurrences_[guess - 'a'];
}

void FaultyPlayer::play_miss(char guess, char previous) {
  if (guess == 'a' && has(Fault::a_miss_is_free)) return;
  if (guess == 'z' && has(Fault::z_miss_is_free)) return;
  if ((missed_ & bit_for(guess)) == 0 || has(Fault::repeated_guess_is_stroke) ||
      has(Fault::repeated_miss_is_stroke) ||
      (has(Fault::only_adjacent_repeats_are_free) && guess != previous)) {
    ++strokes_;
  }
  missed_ |= bit_for(guess);
}

Verdict FaultyPlayer::play_guesses(std::string_view guesses) {
  const bool stops_at_win = !has(Fault::plays_on_after_win);
  const bool stops_at_loss = !has(Fault::plays_on_after_loss) &&
                             !has(Fault::loss_needs_exact_count) &&
                             !has(Fault::overshoot_chickens_out);
  strokes_ = std::min(strokes_, 1 << 30);
  // A long line is mostly repeats. Where they change nothing they are skipped, for an audit's sake.
  Letters spent = 0;
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    const char guess = guesses[i];
    if ((spent & bit(guess)) != 0) continue;
    if (!repeats_matter_) spent |= bit(guess);
    if ((word_ & bit_for(guess)) == 0) {
      play_miss(guess, i > 0 ? guesses[i - 1] : '\0');
    } else if ((revealed_ & bit_for(guess)) == 0) {
      play_new_hit(guess);
    } else {
      play_repeated_hit(guess);
    }
    const bool lost_now = stops_at_loss && strokes_ >= losing_stroke_;
    if (!lost_now && !(stops_at_win && won())) continue;
    const Fault late = lost_now ? Fault::loss_seen_one_guess_late : Fault::win_seen_one_guess_late;
    if (has(late) && i + 1 == guesses.size()) return Verdict::chicken;
    break;
  }
  return final_verdict();
}

Verdict FaultyPlayer::final_verdict() const {
  if (won() && has(Fault::plays_on_after_loss)) return Verdict::win;
  if (strokes_ > losing_stroke_ && has(Fault::overshoot_chickens_out)) return Verdict::chicken;
  const bool overlooked = strokes_ > losing_stroke_ && has(Fault::loss_needs_exact_count);
  if (strokes_ >= losing_stroke_ && !overlooked) return Verdict::lose;
  if (!won()) return Verdict::chicken;
  const bool last_life = strokes_ == losing_stroke_ - 1;
  return last_life && has(Fault::last_life_win_is_loss) ? Verdict::lose : Verdict::win;
}

}  // namespace gallows
