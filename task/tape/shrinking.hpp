// Makes a generated input smaller by editing the tape of its draws.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "task/tape/tape.hpp"

namespace gallows {

/// An input, and the draws that made it.
struct Taped {
  std::string input;
  Tape tape;
};

struct TapeTrial {
  /// Runs the generator, with `chance` as in a TapeRecipe. Nothing if the tape breaks it.
  std::function<std::optional<Taped>(const Tape& tape, std::uint64_t chance)> replay;
  /// Is asked only about an input that is smaller than the best so far.
  std::function<bool(const std::string& input)> fails;
  /// From 0 to 1, or more: the share of the time allowed that has been used.
  std::function<double()> time_used;
};

struct ShrunkTape {
  Taped taped;
  /// False if it ran out of time.
  bool minimal = false;
};

std::size_t count_tokens(std::string_view text);

/// The result fails, and is no larger: by its tokens first, then by its bytes, and then in the
/// order of the alphabet.
ShrunkTape shrink_tape(Taped failing, const TapeTrial& trial);

}  // namespace gallows
