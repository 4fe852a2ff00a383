// The ways in which a file can fall short of a legal test.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/error.hpp"

namespace gallows {

enum class FlawKind : std::uint8_t {
  bom,
  carriage_return,
  stray_blank,
  blank_line,
  shared_line,
  no_final_newline,
  text_after_end,
  padded_number,
  capital,
  no_terminator,
  no_guesses,
  number_out_of_range,
  long_word,
  long_guesses,
  too_many_rounds,
  no_rounds,
  outside_group,
  unreadable,
};

/// What holds for every flaw of one kind.
struct FlawTraits {
  std::string_view name;
  /// The clean form of the file no longer has it.
  bool fixable;
  /// Reading past it takes a guess at what was meant, so commands say that they did.
  bool warns;
  /// What it does to right solutions.
  std::string_view harm;
};

const FlawTraits& traits(FlawKind kind);

/// A place in a file. Lines and columns count from 1, and a column is a byte.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// The first flaw of its kind in a file, and how many there are.
struct Flaw {
  FlawKind kind;
  Place place;
  std::string what;
  std::uint64_t count = 1;
};

using Flaws = std::vector<Flaw>;

/// `FILE:LINE:COLUMN: what`.
std::string describe(const Flaw& flaw, std::string_view file);

/// The file cannot be understood from this flaw on.
class UnreadableInput : public Error {
 public:
  UnreadableInput(Flaw cause, std::string_view file)
      : Error(describe(cause, file)), flaw(std::move(cause)) {}

  Flaw flaw;
};

}  // namespace gallows
