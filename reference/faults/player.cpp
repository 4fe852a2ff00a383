#include "reference/faults/player.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gallows {
namespace {

/// `buffer` holds what earlier lines have left.
std::string_view as_read(std::string_view line, const Reading::Line& how, std::string& buffer) {
  if (how.old_tail_remains) line = buffer.replace(0, line.size(), line);
  line = line.substr(0, how.limit);
  line.remove_prefix(std::min(how.skipped_at_start, line.size()));
  line.remove_suffix(std::min(how.skipped_at_end, line.size()));
  return line;
}

std::string_view in_order(std::string_view guesses, Order order, std::string& buffer) {
  if (order == Order::as_given) return guesses;
  buffer = guesses;
  if (order == Order::sorted) std::sort(buffer.begin(), buffer.end());
  if (order == Order::reversed) std::reverse(buffer.begin(), buffer.end());
  return buffer;
}

std::int64_t count_runs(std::string_view word) {
  std::int64_t runs = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (i == 0 || word[i] != word[i - 1]) ++runs;
  }
  return runs;
}

bool needs_occurrences(Finds finds) {
  return finds == Finds::one_occurrence || finds == Finds::every_occurrence;
}

}  // namespace

Outcome FaultyPlayer::play(std::string_view word, std::string_view guesses) {
  const Reading& reading = behaviour_.reading;
  if (reading.lines_swapped) std::swap(word, guesses);
  word = as_read(word, reading.word, word_buffer_);
  guesses = as_read(guesses, reading.guesses, guesses_buffer_);
  guesses = in_order(guesses, reading.order, reordered_);
  forget_last_round(word);
  hide(word);

  Outcome outcome = play_guesses(guesses);
  if (behaviour_.ending.needs_a_guess_for_each_letter && guesses.size() < word.size()) {
    outcome = Outcome::chicken;
  }
  outcome_ = outcome == Outcome::chicken ? undecided_outcome(guesses.size()) : outcome;
  return outcome_;
}

bool FaultyPlayer::has_state_of(const FaultyPlayer& other) const {
  const auto state = [](const FaultyPlayer& player) {
    return std::tie(player.occurrences_, player.word_, player.revealed_, player.missed_,
                    player.hidden_, player.strokes_, player.outcome_, player.last_word_,
                    player.word_buffer_, player.guesses_buffer_, player.round_, player.stamps_);
  };
  return state(*this) == state(other);
}

void FaultyPlayer::forget_last_round(std::string_view word) {
  const Leftovers& left = behaviour_.leftovers;
  if (left.word == WordPart::nothing) word_ = 0;
  if (left.word == WordPart::hidden_letters) word_ &= ~revealed_;
  if (!left.hidden_count) hidden_ = 0;
  const bool carried_on = left.guesses_and_strokes_if_undecided && outcome_ == Outcome::chicken;
  if (!left.strokes && !carried_on) strokes_ = 0;

  const Letters kept = carried_on ? revealed_ | missed_ : kept_guesses(word);
  revealed_ = left.hits ? revealed_ | kept : kept;
  missed_ = left.misses ? missed_ | kept : kept;
  charged_once_ = 0;
}

/// The letters that count as guessed when a round starts.
Letters FaultyPlayer::kept_guesses(std::string_view word) {
  const Leftovers& left = behaviour_.leftovers;
  const Letters guessed = revealed_ | missed_;
  Letters kept = guessed & left.guesses;
  if (left.guesses_if_word_repeats) {
    if (word == last_word_) kept |= guessed;
    last_word_ = word;
  }
  if (left.guesses_return_after > 0) {
    for (const char letter : alphabet) {
      std::uint64_t& stamp = stamps_[letter - 'a'];
      if ((guessed & bit(letter)) != 0) stamp = round_;
      if (stamp != 0 && (round_ + 1 - stamp) % left.guesses_return_after == 0) kept |= bit(letter);
    }
    ++round_;
  }
  return kept;
}

void FaultyPlayer::hide(std::string_view word) {
  const Hiding& hiding = behaviour_.hiding;
  const Guessing& guessing = behaviour_.guessing;
  if (hiding.count_wraps_at > 0 || needs_occurrences(guessing.new_hit.finds) ||
      needs_occurrences(guessing.repeated_hit.finds)) {
    occurrences_ = {};
    for (const char letter : word) ++occurrences_[letter - 'a'];
  }
  Letters letters = letters_of(word);
  if (hiding.count_wraps_at > 0) {
    for (const char letter : alphabet) {
      if (occurrences_[letter - 'a'] % hiding.count_wraps_at == 0) letters &= ~bit(letter);
    }
  }
  word_ |= as_stored(letters);
  revealed_ |= word_ & hiding.never_hidden;

  switch (hiding.target) {
    case Target::different_letters: hidden_ += count(word_ & ~hiding.never_hidden); break;
    case Target::length: hidden_ += static_cast<std::int64_t>(word.size()); break;
    case Target::runs_of_a_letter: hidden_ += count_runs(word); break;
  }
}

Outcome FaultyPlayer::play_guesses(std::string_view guesses) {
  const Ending& ending = behaviour_.ending;
  Letters spent = 0;
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    if ((spent & bit(guesses[i])) != 0) continue;
    play_guess(guesses[i], i > 0 ? guesses[i - 1] : '\0');
    const bool last = i + 1 == guesses.size();
    if (ending.stops_at_loss && strokes_ >= losing_stroke_) {
      return last && !ending.sees_loss_on_last_guess ? Outcome::chicken : final_outcome();
    }
    if (ending.stops_at_win && won()) {
      return last && !ending.sees_win_on_last_guess ? Outcome::chicken : final_outcome();
    }
    spent = spent_letters();
  }
  return final_outcome();
}

/// The letters that it would change nothing to guess. A long line is mostly those, and skipping
/// them is what keeps an audit quick.
Letters FaultyPlayer::spent_letters() const {
  Letters spent = 0;
  if (behaviour_.guessing.repeated_hit.is_nothing()) spent |= revealed_ & word_;
  if (behaviour_.guessing.repeated_miss.is_nothing()) spent |= missed_ & ~word_;
  return spent;
}

void FaultyPlayer::play_guess(char guess, char previous) {
  const Guessing& guessing = behaviour_.guessing;
  const Letters letter = as_stored(bit(guess));
  Guessing::Effect effect;
  if ((word_ & letter) != 0) {
    effect = (revealed_ & letter) == 0 ? guessing.new_hit : guessing.repeated_hit;
    revealed_ |= letter;
  } else if ((guessing.free_misses & bit(guess)) == 0) {
    effect = (missed_ & letter) == 0 ? guessing.new_miss : guessing.repeated_miss;
    missed_ |= letter;
  }
  find(effect.finds, guess);
  draw(effect.draws, guess, previous);
}

void FaultyPlayer::find(Finds finds, char guess) {
  int& occurrences = occurrences_[guess - 'a'];
  switch (finds) {
    case Finds::nothing: break;
    case Finds::one_letter: --hidden_; break;
    case Finds::every_occurrence: hidden_ -= occurrences; break;
    case Finds::one_occurrence:
      --hidden_;
      --occurrences;
      if (occurrences > 0) revealed_ &= ~as_stored(bit(guess));
      break;
  }
}

void FaultyPlayer::draw(Draws draws, char guess, char previous) {
  switch (draws) {
    case Draws::nothing: break;
    case Draws::stroke: ++strokes_; break;
    case Draws::stroke_once_a_letter:
      if ((charged_once_ & bit(guess)) == 0) ++strokes_;
      charged_once_ |= bit(guess);
      break;
    case Draws::stroke_unless_just_guessed:
      if (guess != previous) ++strokes_;
      break;
    case Draws::one_stroke_less:
      if (strokes_ > 0) --strokes_;
      break;
    case Draws::from_the_start: strokes_ = 0; break;
  }
}

Outcome FaultyPlayer::final_outcome() const {
  const Ending& ending = behaviour_.ending;
  const bool overshot = strokes_ > losing_stroke_;
  const bool lost = overshot ? ending.overshoot == Overshoot::loses : strokes_ == losing_stroke_;
  if (won() && strokes_ >= losing_stroke_ && ending.if_won_and_lost == Outcome::win) {
    return Outcome::win;
  }
  if (lost) return Outcome::lose;
  if (!won() || (overshot && ending.overshoot == Overshoot::chickens_out)) return Outcome::chicken;
  return strokes_ == losing_stroke_ - 1 ? ending.if_won_on_last_life : Outcome::win;
}

Outcome FaultyPlayer::undecided_outcome(std::size_t guesses) const {
  switch (behaviour_.ending.undecided) {
    case Undecided::loses: return Outcome::lose;
    case Undecided::loses_if_long:
      return guesses >= static_cast<std::size_t>(losing_stroke_) ? Outcome::lose : Outcome::chicken;
    case Undecided::as_the_round_before: return outcome_;
    case Undecided::chickens_out: break;
  }
  return Outcome::chicken;
}

/// Letters as the solution's sets hold them.
Letters FaultyPlayer::as_stored(Letters letters) const {
  const int wrap = behaviour_.hiding.letters_wrap_at;
  const Letters before_the_wrap = letters & ((Letters{1} << wrap) - 1);
  return (before_the_wrap | (letters >> wrap)) & behaviour_.hiding.room;
}

}  // namespace gallows
