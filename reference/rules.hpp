// The problem's vocabulary: rounds, outcomes and the limits that a test file keeps to.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace gallows {

inline constexpr int alphabet_size = 26;
inline constexpr int max_strokes = alphabet_size - 1;
inline constexpr std::int32_t max_round_number = std::numeric_limits<std::int32_t>::max();

/// No command reads a longer line, whatever the limits say.
inline constexpr std::size_t max_line_bytes = std::size_t{16} << 20;

enum class Outcome : std::uint8_t { win, lose, chicken };

inline constexpr std::array all_outcomes{Outcome::win, Outcome::lose, Outcome::chicken};

/// As flags and reports spell them.
inline constexpr std::array<std::string_view, 3> outcome_names{"win", "lose", "chicken"};

constexpr std::string_view name(Outcome outcome) {
  return outcome_names[static_cast<std::size_t>(outcome)];
}

/// The outcome as an answer file spells it.
constexpr std::string_view sentence(Outcome outcome) {
  constexpr std::array<std::string_view, 3> sentences{"You win.", "You lose.",
                                                      "You chickened out."};
  return sentences[static_cast<std::size_t>(outcome)];
}

/// One variant of the problem: the stroke that loses, and how large a test file may be.
struct Rules {
  int strokes = 7;
  std::size_t max_word = 80;
  std::size_t max_guesses = 80;
  std::size_t max_rounds = 100'000;

  friend bool operator==(const Rules& a, const Rules& b) {
    return std::tie(a.strokes, a.max_word, a.max_guesses, a.max_rounds) ==
           std::tie(b.strokes, b.max_word, b.max_guesses, b.max_rounds);
  }
};

/// The rules of a command that answers any file, however large.
constexpr Rules without_limits(int strokes) {
  return {strokes, max_line_bytes, max_line_bytes, std::numeric_limits<std::size_t>::max()};
}

/// The rules, with no limit above that of `most`.
constexpr Rules capped(const Rules& rules, const Rules& most) {
  return {rules.strokes, std::min(rules.max_word, most.max_word),
          std::min(rules.max_guesses, most.max_guesses),
          std::min(rules.max_rounds, most.max_rounds)};
}

/// A round that owns its text. The word and the guesses hold only the letters a to z.
struct Round {
  std::int32_t number = 1;
  std::string word;
  std::string guesses;

  friend bool operator==(const Round& a, const Round& b) {
    return a.number == b.number && a.word == b.word && a.guesses == b.guesses;
  }
};

using Rounds = std::vector<Round>;

}  // namespace gallows
