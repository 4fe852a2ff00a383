// Any bytes as legal rounds, so that no run is wasted on input that the reader would refuse. A
// round is three lines: "NUMBER TIMES", the word and the guesses.
#pragma once

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>

#include "generator/shrink_state.hpp"
#include "support/text.hpp"

namespace gallows::fuzz {

/// A number out of range is 1, a byte that is not a small letter stands for one, and an empty or
/// missing line is "a". Repeats stop at `most_rounds` in all.
inline Streaks decode_streaks(std::string_view bytes, std::size_t most_rounds) {
  const auto number = [](std::string_view text) {
    std::int32_t value = 1;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return std::max(value, 1);
  };
  const auto letters = [&] {
    std::string line(take_line(bytes));
    for (char& byte : line) {
      byte = static_cast<char>('a' + static_cast<unsigned char>(byte - 'a') % alphabet_size);
    }
    return line.empty() ? "a" : line;
  };
  Streaks streaks;
  std::size_t rounds = 0;
  do {
    const std::string_view head = take_line(bytes);
    const std::size_t space = head.find(' ');
    std::size_t times = space == std::string_view::npos ? 1 : number(head.substr(space + 1));
    if (rounds + times > most_rounds) times = 1;
    rounds += times;
    streaks.push_back({{number(head), letters(), letters()}, times});
  } while (!bytes.empty());
  return streaks;
}

inline std::string encode_streaks(const Streaks& streaks) {
  std::string bytes;
  for (const auto& [round, times] : streaks) {
    bytes += std::to_string(round.number) + ' ' + std::to_string(times) + '\n' + round.word + '\n' +
             round.guesses + '\n';
  }
  return bytes;
}

/// Enough to pass a 16-bit count.
inline constexpr std::size_t most_judged_rounds = 70'000;

}  // namespace gallows::fuzz
