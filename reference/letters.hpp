// Sets of letters as bits: `a` is bit 0 and `z` is bit 25.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

namespace gallows {

using Letters = std::uint32_t;

inline constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

constexpr Letters bit(char letter) { return Letters{1} << (letter - 'a'); }

constexpr Letters letters_of(std::string_view text) {
  Letters letters = 0;
  for (const char letter : text) letters |= bit(letter);
  return letters;
}

inline constexpr Letters all_letters = letters_of(alphabet);

inline int count(Letters letters) { return static_cast<int>(std::bitset<32>(letters).count()); }

/// In the order of the alphabet.
inline std::string spelled(Letters letters) {
  std::string text;
  for (const char letter : alphabet) {
    if ((letters & bit(letter)) != 0) text += letter;
  }
  return text;
}

}  // namespace gallows
