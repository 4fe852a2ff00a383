// Any bytes as legal rounds, so that no run is wasted on input that the reader would refuse.
#pragma once

#include <string>
#include <string_view>

#include "reference/rules.hpp"

namespace gallows::fuzz {

/// Lines are words and guesses in turn, and rounds are numbered from 1. A byte that is not a
/// small letter stands for one, and an empty or missing line is "a".
inline Rounds decode_rounds(std::string_view bytes) {
  const auto next_line = [&] {
    std::string line(bytes.substr(0, bytes.find('\n')));
    bytes.remove_prefix(std::min(bytes.size(), line.size() + 1));
    for (char& byte : line) {
      byte = static_cast<char>('a' + static_cast<unsigned char>(byte - 'a') % alphabet_size);
    }
    return line.empty() ? "a" : line;
  };
  Rounds rounds;
  do {
    rounds.push_back({static_cast<std::int32_t>(rounds.size() + 1), next_line(), next_line()});
  } while (!bytes.empty());
  return rounds;
}

inline std::string encode_rounds(const Rounds& rounds) {
  std::string bytes;
  for (const Round& round : rounds) bytes += round.word + '\n' + round.guesses + '\n';
  return bytes;
}

}  // namespace gallows::fuzz
