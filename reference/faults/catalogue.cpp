#include "reference/faults/catalogue.hpp"

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

using enum Fault;

constexpr std::array<FaultEntry, fault_count> entries{{
    {repeated_guess_is_stroke, "repeated-guess-is-stroke",
     "any letter that is guessed again, right or wrong, is charged a stroke; a repeat is free."},
    {repeated_miss_is_stroke, "repeated-miss-is-stroke", "the same wrong letter is charged again."},
    {repeated_hit_is_stroke, "repeated-hit-is-stroke",
     "a right letter that is guessed again is charged a stroke each time."},
    {repeated_hit_is_stroke_once, "repeated-hit-is-stroke-once",
     "a revealed letter is struck from the word, so guessing it again counts as a new miss."},
    {hit_is_stroke, "hit-is-stroke", "right guesses draw strokes too; only wrong ones should."},
    {repeated_hit_is_progress, "repeated-hit-is-progress",
     "a right letter that is guessed again counts as one more letter found."},
    {repeated_hit_reveals_again, "repeated-hit-reveals-again",
     "a right letter that is guessed again has all its occurrences counted again."},
    {reveals_one_occurrence, "reveals-one-occurrence",
     "a right guess reveals one occurrence of the letter; it should reveal them all."},
    {hit_clears_strokes, "hit-clears-strokes",
     "a right guess sets the strokes back to zero; they never go away."},
    {hit_erases_stroke, "hit-erases-stroke",
     "a right guess takes a stroke away; strokes never go away."},
    {never_chickens_out, "never-chickens-out",
     "running out of guesses counts as a loss; it is chickening out."},
    {word_and_guesses_swapped, "word-and-guesses-swapped",
     "the two lines are taken in the wrong order; the word comes first."},
    {loses_one_stroke_late, "loses-one-stroke-late",
     "the round goes on after the losing stroke, as with > in place of >=."},
    {loses_one_stroke_early, "loses-one-stroke-early",
     "the round is lost one stroke before the drawing is complete."},
    {wins_one_letter_early, "wins-one-letter-early",
     "the round is won while one letter is still hidden."},
    {last_life_win_is_loss, "last-life-win-is-loss",
     "a win with just one stroke to spare counts as a loss."},
    {skips_first_guess, "skips-first-guess",
     "the first guess is never played, as in a loop that starts at 1."},
    {skips_last_guess, "skips-last-guess",
     "the last guess is never played, as in a loop that stops one short."},
    {skips_first_letter, "skips-first-letter",
     "the word's first letter is left out, as in a loop that starts at 1."},
    {skips_last_letter, "skips-last-letter",
     "the word's last letter is left out, as in a loop that stops one short."},
    {plays_on_after_win, "plays-on-after-win",
     "misses that come after the win still count, and turn it into a loss."},
    {plays_on_after_loss, "plays-on-after-loss",
     "hits that come after the loss still count, and turn it into a win."},
    {loss_needs_exact_count, "loss-needs-exact-count",
     "misses are counted past the losing stroke and then tested with ==, so one more hides the "
     "loss."},
    {overshoot_chickens_out, "overshoot-chickens-out",
     "misses are counted past the losing stroke, and too many are neither a win nor a loss."},
    {loss_seen_one_guess_late, "loss-seen-one-guess-late",
     "the loss is looked for only before a guess, so a loss on the last guess is missed."},
    {win_seen_one_guess_late, "win-seen-one-guess-late",
     "the win is looked for only before a guess, so a win on the last guess is missed."},
    {sorts_guesses, "sorts-guesses",
     "the guesses are sorted, or put in a set, before they are played; their order matters."},
    {reverses_guesses, "reverses-guesses", "the guesses are played from last to first."},
    {counts_word_length, "counts-word-length",
     "a hit counts as one letter found, against the word's full length, so a word with a repeated "
     "letter cannot be won."},
    {merges_only_adjacent_letters, "merges-only-adjacent-letters",
     "repeated letters in the word are merged only when they touch, as by unique() without "
     "sort()."},
    {only_adjacent_repeats_are_free, "only-adjacent-repeats-are-free",
     "a repeated miss is free only straight after itself, as with unique() on the guesses."},
    {doubled_letters_cancel, "doubled-letters-cancel",
     "the word's letters are toggled into a set, as with ^ in place of |, so a pair cancels out."},
    {short_play_is_chicken, "short-play-is-chicken",
     "fewer guesses than the word has letters is taken for chickening out; one guess can reveal "
     "several."},
    {long_play_is_loss, "long-play-is-loss",
     "an unfinished round is lost if it has as many guesses as the drawing has strokes, right or "
     "wrong."},
    {a_is_never_hidden, "a-is-never-hidden",
     "an 'a' in the word need not be found, as in a loop over the alphabet that starts at 1."},
    {z_is_never_hidden, "z-is-never-hidden",
     "a 'z' in the word need not be found, as in a loop over the alphabet that stops at 25."},
    {a_miss_is_free, "a-miss-is-free",
     "a wrong 'a' draws no stroke, as when index 0 stands for no letter."},
    {z_miss_is_free, "z-miss-is-free",
     "a wrong 'z' draws no stroke, as with < 'z' in place of <= 'z'."},
    {letter_mask_is_16_bit, "letter-mask-is-16-bit",
     "sets of letters have 16 bits, so q to z are never in one."},
    {letters_wrap_at_16, "letters-wrap-at-16",
     "letters are indexed by their low four bits, so 'q' is taken for 'a'."},
    {letter_count_is_4_bit, "letter-count-is-4-bit",
     "a letter's occurrences are counted in four bits, so sixteen of them are none."},
    {word_cut_at_20, "word-cut-at-20", "only the first 20 letters of the word are kept."},
    {word_cut_at_32, "word-cut-at-32",
     "only the first 32 letters of the word count, as with a 32-bit mask of positions."},
    {word_cut_at_64, "word-cut-at-64",
     "only the first 64 letters of the word count, as with a 64-bit mask of positions."},
    {word_cut_at_79, "word-cut-at-79",
     "an 80-byte buffer keeps only 79 letters of the word; the NUL needs a byte too."},
    {guesses_cut_at_26, "guesses-cut-at-26",
     "only the first 26 guesses are played; with repeats there can be more."},
    {guesses_cut_at_64, "guesses-cut-at-64", "only the first 64 guesses are played."},
    {guesses_cut_at_79, "guesses-cut-at-79",
     "an 80-byte buffer keeps only 79 guesses; the NUL needs a byte too."},
    {strokes_not_reset, "strokes-not-reset", "the strokes of one round are carried into the next."},
    {guesses_not_reset, "guesses-not-reset",
     "letters that were guessed in earlier rounds still count as guessed."},
    {misses_not_reset, "misses-not-reset",
     "letters that were wrong in earlier rounds are free when they are wrong again."},
    {hits_not_reset, "hits-not-reset",
     "letters that were found in earlier rounds cannot be found again."},
    {word_not_reset, "word-not-reset", "the letters of earlier words stay in the word."},
    {hidden_letters_not_reset, "hidden-letters-not-reset",
     "letters that the last round left hidden must still be found in this one."},
    {hidden_count_not_reset, "hidden-count-not-reset",
     "the count of hidden letters starts from what the last round left."},
    {verdict_not_reset, "verdict-not-reset",
     "an undecided round is given the verdict of the round before."},
    {reset_skips_a, "reset-skips-a", "clearing the guessed letters between rounds leaves out 'a'."},
    {reset_skips_z, "reset-skips-z", "clearing the guessed letters between rounds leaves out 'z'."},
    {reset_clears_26_bytes, "reset-clears-26-bytes",
     "memset is given 26 bytes for 26 ints, so h to z stay guessed between rounds."},
    {no_reset_after_chicken, "no-reset-after-chicken",
     "guesses and strokes are cleared on a win or a loss, but not after chickening out."},
    {no_reset_for_same_word, "no-reset-for-same-word",
     "guessed letters are cleared only when the word changes."},
    {word_tail_remains, "word-tail-remains",
     "the word is not terminated, so the end of a longer, earlier word stays behind it."},
    {guesses_tail_remains, "guesses-tail-remains",
     "the guesses are not terminated, so the end of a longer, earlier line is played too."},
    {stamp_is_8_bit, "stamp-is-8-bit",
     "guessed letters are stamped with an 8-bit round count, so a stamp comes true again after 256 "
     "rounds."},
    {numbers_rounds_itself, "numbers-rounds-itself",
     "rounds are numbered 1, 2, 3 and so on; the number in the input should be printed."},
    {numbers_rounds_from_zero, "numbers-rounds-from-zero",
     "rounds are numbered from 0; the number in the input should be printed."},
    {number_is_16_bit, "number-is-16-bit",
     "the round number is kept in a short, which ends at 32767."},
    {number_is_float, "number-is-float",
     "the round number is kept in a float, which is exact only up to 16777216."},
    {number_printed_as_double, "number-printed-as-double",
     "the round number is printed as a double, so a million is 1e+06."},
    {number_cut_at_9_digits, "number-cut-at-9-digits",
     "only nine digits of the round number are kept; it can have ten."},
    {skips_repeated_number, "skips-repeated-number",
     "a round with the same number as the one before is skipped."},
    {stops_when_number_falls, "stops-when-number-falls",
     "the program stops at a round number that is lower than the last; only -1 ends the input."},
    {prints_nothing, "prints-nothing",
     "nothing reaches stdout; look for a freopen or a local file name that was left in."},
    {only_first_round, "only-first-round",
     "only the first round is answered; the program should read on until -1."},
    {drops_last_round, "drops-last-round", "the last round is never answered."},
    {stops_after_1000_rounds, "stops-after-1000-rounds", "there is room for only 1000 rounds."},
    {stops_after_65535_rounds, "stops-after-65535-rounds",
     "rounds are counted in 16 bits, so the program stops after 65535."},
    {answers_the_terminator, "answers-the-terminator",
     "the closing -1 is answered as if it were a round."},
    {no_round_line, "no-round-line", "the line 'Round N' is missing before each verdict."},
    {case_for_round, "case-for-round", "the heading says 'Case'; it should say 'Round'."},
    {colon_after_number, "colon-after-number", "there is a colon after the round number."},
    {no_space_after_round, "no-space-after-round",
     "there is no space between 'Round' and the number."},
    {verdict_on_same_line, "verdict-on-same-line",
     "the verdict follows the round number on its line; it takes a line of its own."},
    {blank_line_between_rounds, "blank-line-between-rounds",
     "there is a blank line between rounds."},
    {no_full_stop, "no-full-stop", "the verdict has no full stop."},
    {lower_case_you, "lower-case-you", "the verdict starts with 'you'; it should be 'You'."},
    {loose_for_lose, "loose-for-lose", "'lose' is spelt 'loose'."},
    {chicken_for_chickened, "chicken-for-chickened", "'chickened out' is written 'chicken out'."},
    {win_and_lose_swapped, "win-and-lose-swapped",
     "the messages for a win and a loss are swapped."},
    {silent_when_chicken, "silent-when-chicken", "no verdict is printed when the guesses run out."},
    {chickens_out_as_well, "chickens-out-as-well",
     "'You chickened out.' is printed after a win or a loss too."},
}};

static_assert(std::ranges::all_of(entries, [](const FaultEntry& row) {
  return &row == &entries[static_cast<std::size_t>(row.fault)];
}));

}  // namespace

std::span<const FaultEntry> catalogue() { return entries; }

std::vector<Fault> all_faults() {
  std::vector<Fault> faults(entries.size());
  std::ranges::transform(entries, faults.begin(), &FaultEntry::fault);
  return faults;
}

Fault fault_named(std::string_view name) {
  const auto* const found = std::ranges::find(entries, name, &FaultEntry::name);
  if (found == entries.end()) throw Error("there is no fault " + quote(name));
  return found->fault;
}

}  // namespace gallows
