#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "reference/rules.hpp"

namespace gallows {

/// SplitMix64, with its own ways to draw from it: the standard library's distributions differ
/// between implementations, and a seed must give the same bytes everywhere. For the same reason,
/// never draw twice within one expression.
class Random {
 public:
  /// Each seed has any number of unrelated streams.
  explicit Random(std::string_view seed, std::uint64_t stream = 0) : state_(seed.size()) {
    for (const char byte : seed) state_ = next() ^ static_cast<unsigned char>(byte);
    state_ = next() ^ stream;
    state_ = next();
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 up to, but not including, `bound`, which is at most 2^32.
  std::size_t below(std::size_t bound) { return ((next() >> 32) * bound) >> 32; }

  /// Both ends included.
  template <class Integer>
  Integer between(Integer low, Integer high) {
    return low + static_cast<Integer>(below(static_cast<std::size_t>(high - low) + 1));
  }

  bool one_in(std::size_t chances) { return below(chances) == 0; }

  template <class Range>
  const auto& pick(const Range& choices) {
    return choices[below(choices.size())];
  }

  template <class Range>
  void shuffle(Range& items) {
    for (std::size_t size = items.size(); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

  /// Appends uniform letters, four to a draw.
  void append_letters(std::string& text, std::size_t letters) {
    const std::size_t size = text.size() + letters;
    text.append((letters + 3) / 4 * 4, 'a');
    char* const last = text.data() + text.size();
    for (char* out = text.data() + size - letters; out != last;) {
      std::uint64_t bits = next();
      for (int i = 0; i < 4; ++i, bits >>= 16) {
        *out++ = static_cast<char>('a' + (((bits & 0xFFFF) * alphabet_size) >> 16));
      }
    }
    text.erase(size);
  }

 private:
  std::uint64_t state_;
};

}  // namespace gallows
