#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "generator/shape.hpp"

namespace gallows {

/// What sets a family apart, other than the shape of its games.
enum class Twist : std::uint8_t {
  none,
  uniform,
  english,
  extreme_number,
  random_number,
  // These come as pairs of rounds.
  same_number,
  same_word,
  same_guesses,
};

/// A named kind of round.
struct Family {
  std::string_view name;
  std::string_view summary;
  Shape shape = {};
  Twist twist = Twist::none;
  std::vector<Outcome> outcomes = {all_outcomes.begin(), all_outcomes.end()};
};

std::span<const Family> families();

/// What is drawn from when no family is named: those of the first release. A seed's output never
/// changes, so a later family is used only when it is asked for.
std::span<const Family> default_mix();

}  // namespace gallows
