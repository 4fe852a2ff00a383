// How a solution behaves, as a plain value. As it stands it describes a right one, and a fault is
// a change to it. player.cpp and printer.cpp act it out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "reference/letters.hpp"
#include "reference/rules.hpp"

namespace gallows {

enum class Order : std::uint8_t { as_given, sorted, reversed };

/// What is kept of the two lines of a round.
struct Reading {
  struct Line {
    /// The end of a longer, earlier line stays behind it.
    bool old_tail_remains = false;
    std::size_t limit = max_line_bytes;
    std::size_t skipped_at_start = 0;
    std::size_t skipped_at_end = 0;
  };

  bool lines_swapped = false;
  Line word;
  Line guesses;
  Order order = Order::as_given;
};

enum class WordPart : std::uint8_t { nothing, hidden_letters, all };

/// What one round leaves behind for the next.
struct Leftovers {
  WordPart word = WordPart::nothing;
  bool hidden_count = false;
  bool strokes = false;
  bool hits = false;
  bool misses = false;
  /// If one of these letters was guessed, it still counts as guessed in the next round.
  Letters guesses = 0;
  bool guesses_if_word_repeats = false;
  bool guesses_and_strokes_if_undecided = false;
  /// A guess comes back each time that this many rounds have passed; 0 is never.
  std::uint64_t guesses_return_after = 0;
};

/// What is counted in a word, to know how much there is to find.
enum class Target : std::uint8_t { different_letters, length, runs_of_a_letter };

/// How a word becomes a set of letters to find.
struct Hiding {
  Target target = Target::different_letters;
  /// A letter is left out if its occurrences are a multiple of this; 0 is never.
  int count_wraps_at = 0;
  /// The letters that a set has room for.
  Letters room = all_letters;
  /// From this position in the alphabet on, a letter is taken for an earlier one.
  int letters_wrap_at = alphabet_size;
  Letters never_hidden = 0;
};

/// What a guess takes off the count of what is hidden.
enum class Finds : std::uint8_t { nothing, one_letter, one_occurrence, every_occurrence };

/// What a guess does to the drawing.
enum class Draws : std::uint8_t {
  nothing,
  stroke,
  stroke_once_a_letter,
  stroke_unless_just_guessed,
  one_stroke_less,
  from_the_start,
};

/// What each of the four moves does.
struct Guessing {
  struct Effect {
    Finds finds = Finds::nothing;
    Draws draws = Draws::nothing;

    bool is_nothing() const { return finds == Finds::nothing && draws == Draws::nothing; }
  };

  Effect new_hit = {Finds::one_letter, Draws::nothing};
  Effect repeated_hit;
  Effect new_miss = {Finds::nothing, Draws::stroke};
  Effect repeated_miss;
  Letters free_misses = 0;
};

/// What becomes of a round with more strokes than it takes to lose.
enum class Overshoot : std::uint8_t { loses, is_overlooked, chickens_out };

/// What becomes of a round that is neither won nor lost.
enum class Undecided : std::uint8_t { chickens_out, loses, loses_if_long, as_the_round_before };

/// When a round is over, and with what outcome.
struct Ending {
  /// Added to the stroke that loses.
  int extra_strokes = 0;
  /// How many letters may still be hidden in a win.
  int letters_to_spare = 0;
  bool stops_at_win = true;
  bool stops_at_loss = true;
  bool sees_win_on_last_guess = true;
  bool sees_loss_on_last_guess = true;
  Outcome if_won_and_lost = Outcome::lose;
  Outcome if_won_on_last_life = Outcome::win;
  Overshoot overshoot = Overshoot::loses;
  Undecided undecided = Undecided::chickens_out;
  /// With fewer guesses than the word has letters, the player has chickened out.
  bool needs_a_guess_for_each_letter = false;
};

enum class NumberType : std::uint8_t { int32, int16, float32, float64 };

/// How outcomes become output.
struct Printing {
  std::uint64_t most_rounds = std::numeric_limits<std::uint64_t>::max();
  bool stops_when_number_falls = false;
  bool skips_repeated_number = false;
  bool drops_last_round = false;
  bool answers_terminator = false;

  NumberType number_type = NumberType::int32;
  std::size_t number_digits = std::string_view::npos;
  /// If set, the input's numbers are ignored.
  std::optional<std::uint64_t> counts_from;

  std::string_view between_rounds;
  bool has_heading = true;
  std::string_view heading = "Round";
  std::string_view before_number = " ";
  std::string_view after_number;
  std::string_view after_heading = "\n";

  /// An outcome's line is `you`, a space, its own words and `full_stop`. With no words it has none.
  std::string_view you = "You";
  std::string_view win = "win";
  std::string_view lose = "lose";
  std::string_view chicken = "chickened out";
  std::string_view full_stop = ".";
  bool chickens_out_as_well = false;
};

struct Behaviour {
  Reading reading;
  Leftovers leftovers;
  Hiding hiding;
  Guessing guessing;
  Ending ending;
  Printing printing;
};

}  // namespace gallows
