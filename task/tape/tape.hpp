// A tape is the record of a generator's random draws. Run on an edited tape, the generator makes
// another input, and always one that it could have made by chance.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace gallows {

struct Draw {
  /// A hash of the calls that led to it. On replay, a draw takes the next value of its own site, so
  /// a loop that has become shorter drops its surplus, and what follows stays in step.
  std::uint64_t site = 0;
  /// From 0 to `most`.
  std::uint64_t value = 0;
  std::uint64_t most = 0;

  bool operator==(const Draw&) const = default;
};

using Tape = std::vector<Draw>;

/// All that decides what a generator prints.
struct TapeRecipe {
  /// What stands for `{seed}` in its arguments.
  std::uint64_t seed = 0;
  /// Seeds the draws that the tape has no value for. If it is 0, they are all 0.
  std::uint64_t chance = 0;
  Tape tape = {};

  bool operator==(const TapeRecipe&) const = default;
};

/// A line with the seed and the chance, and then a line of three numbers for each draw.
std::string recipe_text(const TapeRecipe& recipe);

/// Nothing if the text is damaged.
std::optional<TapeRecipe> read_recipe(std::string_view text);

/// The tape after a few random edits. They favour the ends of a range, and equal values.
Tape mutated(Tape tape, std::mt19937_64& random);

}  // namespace gallows
