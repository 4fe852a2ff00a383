// Every mistake that Gallows can name. To add one, add a row anywhere, and run the target
// `update-docs`. If it needs a field that Behaviour lacks, the player or the printer must obey
// that.
#include "reference/faults/catalogue.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the name of a member cannot stand in parentheses.
#define SET(field, value)                                                      \
  Setting {                                                                    \
    #field, "=", #value, [](Behaviour& behaviour) { behaviour.field = value; } \
  }
#define ADD(field, letters)                                                          \
  Setting {                                                                          \
    #field, "|=", #letters, [](Behaviour& behaviour) { behaviour.field |= letters; } \
  }
// NOLINTEND(bugprone-macro-parentheses)

namespace gallows {
namespace {

constexpr std::string_view misread_rule = "The rules, misread";
constexpr std::string_view off_by_one = "Off by one";
constexpr std::string_view endings = "The order of the two endings";
constexpr std::string_view shortcut = "Shortcuts that are nearly right";
constexpr std::string_view alphabet_ends = "The ends of the alphabet";
constexpr std::string_view too_small = "Narrow masks and short buffers";
constexpr std::string_view leak = "State that leaks between rounds";
constexpr std::string_view round_numbers = "Round numbers";
constexpr std::string_view missing_rounds = "Rounds missing or added";
constexpr std::string_view slip = "Slips in the output";

const std::vector<Fault>& rows() {
  // clang-format off
  static const std::vector<Fault> table{
      // {name, heading,
      //  sentence,
      //  {settings},
      //  {input}, {wrong output}},

      {"repeated-guess-is-stroke", misread_rule,
       "any letter that is guessed again, right or wrong, is charged a stroke; a repeat is free.",
       {SET(guessing.repeated_hit.draws, Draws::stroke),
        SET(guessing.repeated_miss.draws, Draws::stroke)},
       {"1 ab aaaacccc"}, {"Round 1\nYou lose.\n"}},

      {"repeated-miss-is-stroke", misread_rule,
       "the same wrong letter is charged again.",
       {SET(guessing.repeated_miss.draws, Draws::stroke)},
       {"1 a bbbbbbb"}, {"Round 1\nYou lose.\n"}},

      {"repeated-hit-is-stroke", misread_rule,
       "a right letter that is guessed again is charged a stroke each time.",
       {SET(guessing.repeated_hit.draws, Draws::stroke)},
       {"1 ab aaaaaaaa"}, {"Round 1\nYou lose.\n"}},

      {"repeated-hit-is-stroke-once", misread_rule,
       "a revealed letter is struck from the word, so guessing it again counts as a new miss.",
       {SET(guessing.repeated_hit.draws, Draws::stroke_once_a_letter)},
       {"1 ab aacdefgh 2 ab aaaaaaaa"}, {"Round 1\nYou lose.\nRound 2\nYou chickened out.\n"}},

      {"hit-is-stroke", misread_rule,
       "right guesses draw strokes too; only wrong ones should.",
       {SET(guessing.new_hit.draws, Draws::stroke)},
       {"1 ab acdefgh"}, {"Round 1\nYou lose.\n"}},

      {"repeated-hit-is-progress", misread_rule,
       "a right letter that is guessed again counts as one more letter found.",
       {SET(guessing.repeated_hit.finds, Finds::one_letter)},
       {"1 ab aa"}, {"Round 1\nYou win.\n"}},

      {"repeated-hit-reveals-again", misread_rule,
       "a right letter that is guessed again has all its occurrences counted again.",
       {SET(hiding.target, Target::length),
        SET(guessing.new_hit.finds, Finds::every_occurrence),
        SET(guessing.repeated_hit.finds, Finds::every_occurrence)},
       {"1 aabc aa"}, {"Round 1\nYou win.\n"}},

      {"reveals-one-occurrence", misread_rule,
       "a right guess reveals one occurrence of the letter; it should reveal them all.",
       {SET(hiding.target, Target::length), SET(guessing.new_hit.finds, Finds::one_occurrence)},
       {"1 aa a 2 aa aa"}, {"Round 1\nYou chickened out.\nRound 2\nYou win.\n"}},

      {"hit-clears-strokes", misread_rule,
       "a right guess sets the strokes back to zero; they never go away.",
       {SET(guessing.new_hit.draws, Draws::from_the_start)},
       {"1 ab cdefghaijklmn"}, {"Round 1\nYou chickened out.\n"}},

      {"hit-erases-stroke", misread_rule,
       "a right guess takes a stroke away; strokes never go away.",
       {SET(guessing.new_hit.draws, Draws::one_stroke_less)},
       {"1 ab cdefghai 2 ab cdefghaij"}, {"Round 1\nYou chickened out.\nRound 2\nYou lose.\n"}},

      {"never-chickens-out", misread_rule,
       "running out of guesses counts as a loss; it is chickening out.",
       {SET(ending.undecided, Undecided::loses)},
       {"1 a b"}, {"Round 1\nYou lose.\n"}},

      {"word-and-guesses-swapped", misread_rule,
       "the two lines are taken in the wrong order; the word comes first.",
       {SET(reading.lines_swapped, true)},
       {"1 ab a"}, {"Round 1\nYou win.\n"}},

      {"loses-one-stroke-late", off_by_one,
       "the round goes on after the losing stroke, as with > in place of >=.",
       {SET(ending.extra_strokes, 1)},
       {"1 a bcdefgh 2 a bcdefghi"}, {"Round 1\nYou chickened out.\nRound 2\nYou lose.\n"}},

      {"loses-one-stroke-early", off_by_one,
       "the round is lost one stroke before the drawing is complete.",
       {SET(ending.extra_strokes, -1)},
       {"1 a bcdefg"}, {"Round 1\nYou lose.\n"}},

      {"wins-one-letter-early", off_by_one,
       "the round is won while one letter is still hidden.",
       {SET(ending.letters_to_spare, 1)},
       {"1 abc ac"}, {"Round 1\nYou win.\n"}},

      {"last-life-win-is-loss", off_by_one,
       "a win with just one stroke to spare counts as a loss.",
       {SET(ending.if_won_on_last_life, Outcome::lose)},
       {"1 a bcdefga"}, {"Round 1\nYou lose.\n"}},

      {"skips-first-guess", off_by_one,
       "the first guess is never played, as in a loop that starts at 1.",
       {SET(reading.guesses.skipped_at_start, 1)},
       {"1 a ab"}, {"Round 1\nYou chickened out.\n"}},

      {"skips-last-guess", off_by_one,
       "the last guess is never played, as in a loop that stops one short.",
       {SET(reading.guesses.skipped_at_end, 1)},
       {"1 a ba"}, {"Round 1\nYou chickened out.\n"}},

      {"skips-first-letter", off_by_one,
       "the word's first letter is left out, as in a loop that starts at 1.",
       {SET(reading.word.skipped_at_start, 1)},
       {"1 ab b"}, {"Round 1\nYou win.\n"}},

      {"skips-last-letter", off_by_one,
       "the word's last letter is left out, as in a loop that stops one short.",
       {SET(reading.word.skipped_at_end, 1)},
       {"1 ab a"}, {"Round 1\nYou win.\n"}},

      {"plays-on-after-win", endings,
       "misses that come after the win still count, and turn it into a loss.",
       {SET(ending.stops_at_win, false)},
       {"1 a abcdefgh"}, {"Round 1\nYou lose.\n"}},

      {"plays-on-after-loss", endings,
       "hits that come after the loss still count, and turn it into a win.",
       {SET(ending.stops_at_loss, false), SET(ending.if_won_and_lost, Outcome::win)},
       {"1 a bcdefgha"}, {"Round 1\nYou win.\n"}},

      {"loss-needs-exact-count", endings,
       "misses are counted past the losing stroke and then tested with ==, so one more hides the "
       "loss.",
       {SET(ending.stops_at_loss, false), SET(ending.overshoot, Overshoot::is_overlooked)},
       {"1 a bcdefghi 2 a bcdefghia"}, {"Round 1\nYou chickened out.\nRound 2\nYou win.\n"}},

      {"overshoot-chickens-out", endings,
       "misses are counted past the losing stroke, and too many are neither a win nor a loss.",
       {SET(ending.stops_at_loss, false), SET(ending.overshoot, Overshoot::chickens_out)},
       {"1 a bcdefghia"}, {"Round 1\nYou chickened out.\n"}},

      {"loss-seen-one-guess-late", endings,
       "the loss is looked for only before a guess, so a loss on the last guess is missed.",
       {SET(ending.sees_loss_on_last_guess, false)},
       {"1 a bcdefgh 2 a bcdefgha"}, {"Round 1\nYou chickened out.\nRound 2\nYou lose.\n"}},

      {"win-seen-one-guess-late", endings,
       "the win is looked for only before a guess, so a win on the last guess is missed.",
       {SET(ending.sees_win_on_last_guess, false)},
       {"1 a a 2 a ab"}, {"Round 1\nYou chickened out.\nRound 2\nYou win.\n"}},

      {"sorts-guesses", endings,
       "the guesses are sorted, or put in a set, before they are played; their order matters.",
       {SET(reading.order, Order::sorted)},
       {"1 z abczdefg"}, {"Round 1\nYou lose.\n"}},

      {"reverses-guesses", endings,
       "the guesses are played from last to first.",
       {SET(reading.order, Order::reversed)},
       {"1 a abcdefgh"}, {"Round 1\nYou lose.\n"}},

      {"counts-word-length", shortcut,
       "a hit counts as one letter found, against the word's full length, so a word with a "
       "repeated letter cannot be won.",
       {SET(hiding.target, Target::length)},
       {"1 aa aa"}, {"Round 1\nYou chickened out.\n"}},

      {"merges-only-adjacent-letters", shortcut,
       "repeated letters in the word are merged only when they touch, as by unique() without "
       "sort().",
       {SET(hiding.target, Target::runs_of_a_letter)},
       {"1 aba ab 2 aab ab"}, {"Round 1\nYou chickened out.\nRound 2\nYou win.\n"}},

      {"only-adjacent-repeats-are-free", shortcut,
       "a repeated miss is free only straight after itself, as with unique() on the guesses.",
       {SET(guessing.repeated_miss.draws, Draws::stroke_unless_just_guessed)},
       {"1 a bcbcbcb 2 a bbbbbbb"}, {"Round 1\nYou lose.\nRound 2\nYou chickened out.\n"}},

      {"doubled-letters-cancel", shortcut,
       "the word's letters are toggled into a set, as with ^ in place of |, so a pair cancels "
       "out.",
       {SET(hiding.count_wraps_at, 2)},
       {"1 aab b"}, {"Round 1\nYou win.\n"}},

      {"short-play-is-chicken", shortcut,
       "fewer guesses than the word has letters is taken for chickening out; one guess can reveal"
       " several.",
       {SET(ending.needs_a_guess_for_each_letter, true)},
       {"1 aa a 2 aa ba"}, {"Round 1\nYou chickened out.\nRound 2\nYou win.\n"}},

      {"long-play-is-loss", shortcut,
       "an unfinished round is lost if it has as many guesses as the drawing has strokes, right "
       "or wrong.",
       {SET(ending.undecided, Undecided::loses_if_long)},
       {"1 ab aaaaaaa 2 ab aaaaaa"}, {"Round 1\nYou lose.\nRound 2\nYou chickened out.\n"}},

      {"a-is-never-hidden", alphabet_ends,
       "an 'a' in the word need not be found, as in a loop over the alphabet that starts at 1.",
       {ADD(hiding.never_hidden, bit('a'))},
       {"1 ab b"}, {"Round 1\nYou win.\n"}},

      {"z-is-never-hidden", alphabet_ends,
       "a 'z' in the word need not be found, as in a loop over the alphabet that stops at 25.",
       {ADD(hiding.never_hidden, bit('z'))},
       {"1 bz b"}, {"Round 1\nYou win.\n"}},

      {"a-miss-is-free", alphabet_ends,
       "a wrong 'a' draws no stroke, as when index 0 stands for no letter.",
       {ADD(guessing.free_misses, bit('a'))},
       {"1 z abcdefg"}, {"Round 1\nYou chickened out.\n"}},

      {"z-miss-is-free", alphabet_ends,
       "a wrong 'z' draws no stroke, as with < 'z' in place of <= 'z'.",
       {ADD(guessing.free_misses, bit('z'))},
       {"1 a bcdefgz"}, {"Round 1\nYou chickened out.\n"}},

      {"letter-mask-is-16-bit", too_small,
       "sets of letters have 16 bits, so q to z are never in one.",
       {SET(hiding.room, 0xFFFF)},
       {"1 pq p"}, {"Round 1\nYou win.\n"}},

      {"letters-wrap-at-16", too_small,
       "letters are indexed by their low four bits, so 'q' is taken for 'a'.",
       {SET(hiding.letters_wrap_at, 16)},
       {"1 a q"}, {"Round 1\nYou win.\n"}},

      {"letter-count-is-4-bit", too_small,
       "a letter's occurrences are counted in four bits, so sixteen of them are none.",
       {SET(hiding.count_wraps_at, 16)},
       {"1 ", {"a", 16}, "b b"}, {"Round 1\nYou win.\n"}},

      {"word-cut-at-20", too_small,
       "only the first 20 letters of the word are kept.",
       {SET(reading.word.limit, 20)},
       {"1 ", {"a", 19}, "bc ab"}, {"Round 1\nYou win.\n"}},

      {"word-cut-at-32", too_small,
       "only the first 32 letters of the word count, as with a 32-bit mask of positions.",
       {SET(reading.word.limit, 32)},
       {"1 ", {"a", 31}, "bc ab"}, {"Round 1\nYou win.\n"}},

      {"word-cut-at-64", too_small,
       "only the first 64 letters of the word count, as with a 64-bit mask of positions.",
       {SET(reading.word.limit, 64)},
       {"1 ", {"a", 63}, "bc ab"}, {"Round 1\nYou win.\n"}},

      {"word-cut-at-79", too_small,
       "an 80-byte buffer keeps only 79 letters of the word; the NUL needs a byte too.",
       {SET(reading.word.limit, 79)},
       {"1 ", {"a", 78}, "bc ab"}, {"Round 1\nYou win.\n"}},

      {"guesses-cut-at-26", too_small,
       "only the first 26 guesses are played; with repeats there can be more.",
       {SET(reading.guesses.limit, 26)},
       {"1 a ", {"b", 26}, "a"}, {"Round 1\nYou chickened out.\n"}},

      {"guesses-cut-at-64", too_small,
       "only the first 64 guesses are played.",
       {SET(reading.guesses.limit, 64)},
       {"1 a ", {"b", 64}, "a"}, {"Round 1\nYou chickened out.\n"}},

      {"guesses-cut-at-79", too_small,
       "an 80-byte buffer keeps only 79 guesses; the NUL needs a byte too.",
       {SET(reading.guesses.limit, 79)},
       {"1 a ", {"b", 79}, "a"}, {"Round 1\nYou chickened out.\n"}},

      {"strokes-not-reset", leak,
       "the strokes of one round are carried into the next.",
       {SET(leftovers.strokes, true)},
       {"1 a bcdefga 2 a b"}, {"Round 1\nYou win.\nRound 2\nYou lose.\n"}},

      {"guesses-not-reset", leak,
       "letters that were guessed in earlier rounds still count as guessed.",
       {ADD(leftovers.guesses, all_letters)},
       {"1 a ba 2 b b"}, {"Round 1\nYou win.\nRound 2\nYou chickened out.\n"}},

      {"misses-not-reset", leak,
       "letters that were wrong in earlier rounds are free when they are wrong again.",
       {SET(leftovers.misses, true)},
       {"1 a ba 2 a bcdefgh"}, {"Round 1\nYou win.\nRound 2\nYou chickened out.\n"}},

      {"hits-not-reset", leak,
       "letters that were found in earlier rounds cannot be found again.",
       {SET(leftovers.hits, true)},
       {"1 b b 2 bc bc"}, {"Round 1\nYou win.\nRound 2\nYou chickened out.\n"}},

      {"word-not-reset", leak,
       "the letters of earlier words stay in the word.",
       {SET(leftovers.word, WordPart::all)},
       {"1 a a 2 b b"}, {"Round 1\nYou win.\nRound 2\nYou chickened out.\n"}},

      {"hidden-letters-not-reset", leak,
       "letters that the last round left hidden must still be found in this one.",
       {SET(leftovers.word, WordPart::hidden_letters)},
       {"1 ab a 2 c c 3 d bd"},
       {"Round 1\nYou chickened out.\nRound 2\nYou chickened out.\nRound 3\nYou win.\n"}},

      {"hidden-count-not-reset", leak,
       "the count of hidden letters starts from what the last round left.",
       {SET(leftovers.hidden_count, true)},
       {"1 ab a 2 c bc"}, {"Round 1\nYou chickened out.\nRound 2\nYou chickened out.\n"}},

      {"verdict-not-reset", leak,
       "an undecided round is given the verdict of the round before.",
       {SET(ending.undecided, Undecided::as_the_round_before)},
       {"1 a a 2 a b"}, {"Round 1\nYou win.\nRound 2\nYou win.\n"}},

      {"reset-skips-a", leak,
       "clearing the guessed letters between rounds leaves out 'a'.",
       {ADD(leftovers.guesses, bit('a'))},
       {"1 ab ab 2 b b 3 a a"},
       {"Round 1\nYou win.\nRound 2\nYou win.\nRound 3\nYou chickened out.\n"}},

      {"reset-skips-z", leak,
       "clearing the guessed letters between rounds leaves out 'z'.",
       {ADD(leftovers.guesses, bit('z'))},
       {"1 yz yz 2 y y 3 z z"},
       {"Round 1\nYou win.\nRound 2\nYou win.\nRound 3\nYou chickened out.\n"}},

      {"reset-clears-26-bytes", leak,
       "a memset is given 26 bytes for 26 ints, so h to z stay guessed between rounds.",
       {ADD(leftovers.guesses, all_letters & ~letters_of("abcdefg"))},
       {"1 gh gh 2 g g 3 h h"},
       {"Round 1\nYou win.\nRound 2\nYou win.\nRound 3\nYou chickened out.\n"}},

      {"no-reset-after-chicken", leak,
       "guesses and strokes are cleared on a win or a loss, but not after chickening out.",
       {SET(leftovers.guesses_and_strokes_if_undecided, true)},
       {"1 ab a 2 a a"}, {"Round 1\nYou chickened out.\nRound 2\nYou chickened out.\n"}},

      {"no-reset-for-same-word", leak,
       "guessed letters are cleared only when the word changes.",
       {SET(leftovers.guesses_if_word_repeats, true)},
       {"1 b b 2 b b 3 bb b"},
       {"Round 1\nYou win.\nRound 2\nYou chickened out.\nRound 3\nYou win.\n"}},

      {"word-tail-remains", leak,
       "the word is not terminated, so the end of a longer, earlier word stays behind it.",
       {SET(reading.word.old_tail_remains, true)},
       {"1 ab ab 2 a a"}, {"Round 1\nYou win.\nRound 2\nYou chickened out.\n"}},

      {"guesses-tail-remains", leak,
       "the guesses are not terminated, so the end of a longer, earlier line is played too.",
       {SET(reading.guesses.old_tail_remains, true)},
       {"1 b ab 2 b c"}, {"Round 1\nYou win.\nRound 2\nYou win.\n"}},

      {"stamp-is-8-bit", leak,
       "guessed letters are stamped with an 8-bit round count, so a stamp comes true again after "
       "256 rounds.",
       {SET(leftovers.guesses_return_after, 256)},
       {"1 a a ", {"1 b b ", 255}, "2 a a"},
       {{"Round 1\nYou win.\n", 256}, "Round 2\nYou chickened out.\n"}},

      {"numbers-rounds-itself", round_numbers,
       "rounds are numbered 1, 2, 3 and so on; the number in the input should be printed.",
       {SET(printing.counts_from, 1)},
       {"7 a a 5 a a"}, {"Round 1\nYou win.\nRound 2\nYou win.\n"}},

      {"numbers-rounds-from-zero", round_numbers,
       "rounds are numbered from 0; the number in the input should be printed.",
       {SET(printing.counts_from, 0)},
       {"7 a a"}, {"Round 0\nYou win.\n"}},

      {"number-is-16-bit", round_numbers,
       "the round number is kept in a short, which ends at 32767.",
       {SET(printing.number_type, NumberType::int16)},
       {"32768 a a"}, {"Round -32768\nYou win.\n"}},

      {"number-is-float", round_numbers,
       "the round number is kept in a float, which is exact only up to 16777216.",
       {SET(printing.number_type, NumberType::float32)},
       {"16777217 a a"}, {"Round 16777216\nYou win.\n"}},

      {"number-printed-as-double", round_numbers,
       "the round number is printed as a double, so a million is 1e+06.",
       {SET(printing.number_type, NumberType::float64)},
       {"1000000 a a"}, {"Round 1e+06\nYou win.\n"}},

      {"number-cut-at-9-digits", round_numbers,
       "only nine digits of the round number are kept; it can have ten.",
       {SET(printing.number_digits, 9)},
       {"1234567890 a a"}, {"Round 123456789\nYou win.\n"}},

      {"skips-repeated-number", round_numbers,
       "a round with the same number as the one before is skipped.",
       {SET(printing.skips_repeated_number, true)},
       {"1 a a 1 a b 2 a a"}, {"Round 1\nYou win.\nRound 2\nYou win.\n"}},

      {"stops-when-number-falls", round_numbers,
       "the program stops at a round number that is lower than the last; only -1 ends the input.",
       {SET(printing.stops_when_number_falls, true)},
       {"2 a a 1 a a 3 a a"}, {"Round 2\nYou win.\n"}},

      {"prints-nothing", missing_rounds,
       "nothing reaches stdout; look for a freopen or a local file name that was left in.",
       {SET(printing.most_rounds, 0)},
       {"1 a a"}, {""}},

      {"only-first-round", missing_rounds,
       "only the first round is answered; the program should read on until -1.",
       {SET(printing.most_rounds, 1)},
       {"1 a a 2 a a 3 a a"}, {"Round 1\nYou win.\n"}},

      {"drops-last-round", missing_rounds,
       "the last round is never answered.",
       {SET(printing.drops_last_round, true)},
       {"1 a a 2 a a 3 a a"}, {"Round 1\nYou win.\nRound 2\nYou win.\n"}},

      {"stops-after-1000-rounds", missing_rounds,
       "there is room for only 1000 rounds.",
       {SET(printing.most_rounds, 1000)},
       {{"1 a a ", 1001}}, {{"Round 1\nYou win.\n", 1000}}},

      {"stops-after-65535-rounds", missing_rounds,
       "rounds are counted in 16 bits, so the program stops after 65535.",
       {SET(printing.most_rounds, 65'535)},
       {{"1 a a ", 65'536}}, {{"Round 1\nYou win.\n", 65'535}}},

      {"answers-the-terminator", missing_rounds,
       "the closing -1 is answered as if it were a round.",
       {SET(printing.answers_terminator, true)},
       {"1 a a"}, {"Round 1\nYou win.\nRound -1\nYou chickened out.\n"}},

      {"no-round-line", slip,
       "the line 'Round N' is missing before each verdict.",
       {SET(printing.has_heading, false)},
       {"1 a a"}, {"You win.\n"}},

      {"case-for-round", slip,
       "the heading says 'Case'; it should say 'Round'.",
       {SET(printing.heading, "Case")},
       {"1 a a"}, {"Case 1\nYou win.\n"}},

      {"colon-after-number", slip,
       "there is a colon after the round number.",
       {SET(printing.after_number, ":")},
       {"1 a a"}, {"Round 1:\nYou win.\n"}},

      {"no-space-after-round", slip,
       "there is no space between 'Round' and the number.",
       {SET(printing.before_number, "")},
       {"1 a a"}, {"Round1\nYou win.\n"}},

      {"verdict-on-same-line", slip,
       "the verdict follows the round number on its line; it takes a line of its own.",
       {SET(printing.after_heading, " ")},
       {"1 a a"}, {"Round 1 You win.\n"}},

      {"blank-line-between-rounds", slip,
       "there is a blank line between rounds.",
       {SET(printing.between_rounds, "\n")},
       {"1 a a 2 a a"}, {"Round 1\nYou win.\n\nRound 2\nYou win.\n"}},

      {"no-full-stop", slip,
       "the verdict has no full stop.",
       {SET(printing.full_stop, "")},
       {"1 a a"}, {"Round 1\nYou win\n"}},

      {"lower-case-you", slip,
       "the verdict starts with 'you'; it should be 'You'.",
       {SET(printing.you, "you")},
       {"1 a a"}, {"Round 1\nyou win.\n"}},

      {"loose-for-lose", slip,
       "'lose' is spelt 'loose'.",
       {SET(printing.lose, "loose")},
       {"1 a bcdefgh"}, {"Round 1\nYou loose.\n"}},

      {"chicken-for-chickened", slip,
       "'chickened out' is written 'chicken out'.",
       {SET(printing.chicken, "chicken out")},
       {"1 a b"}, {"Round 1\nYou chicken out.\n"}},

      {"win-and-lose-swapped", slip,
       "the messages for a win and a loss are swapped.",
       {SET(printing.win, "lose"), SET(printing.lose, "win")},
       {"1 a a 2 a bcdefgh"}, {"Round 1\nYou lose.\nRound 2\nYou win.\n"}},

      {"silent-when-chicken", slip,
       "no verdict is printed when the guesses run out.",
       {SET(printing.chicken, "")},
       {"1 a b"}, {"Round 1\n"}},

      {"chickens-out-as-well", slip,
       "'You chickened out.' is printed after a win or a loss too.",
       {SET(printing.chickens_out_as_well, true)},
       {"1 a a"}, {"Round 1\nYou win.\nYou chickened out.\n"}},
  };
  // clang-format on
  return table;
}

Faults point_at(const std::vector<Fault>& table) {
  Faults faults;
  for (const Fault& fault : table) faults.push_back(&fault);
  return faults;
}

}  // namespace

const Faults& catalogue() {
  static const Faults faults = point_at(rows());
  return faults;
}

const Fault* fault_named(std::string_view name) {
  const auto found = std::ranges::find(catalogue(), name, &Fault::name);
  if (found == catalogue().end()) throw Error("there is no fault " + quote(name));
  return *found;
}

}  // namespace gallows
