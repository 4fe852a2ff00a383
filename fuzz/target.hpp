// What every fuzz target shares.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "support/text.hpp"

namespace gallows::fuzz {

/// Defined by each target. It returns only if every invariant holds for these bytes.
void run(std::string_view bytes);

inline void require(bool holds, const char* invariant) {
  if (holds) return;
  std::fprintf(stderr, "Broken invariant: %s\n", invariant);
  std::abort();
}

inline bool is_printable_line(std::string_view text) {
  while (first_character(text).is_printable()) text.remove_prefix(first_character(text).size);
  return text.empty();
}

/// Takes a number below `bound` off the front of the input.
inline std::size_t take(std::string_view& bytes, std::size_t bound) {
  if (bytes.empty()) return 0;
  const auto byte = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  return byte % bound;
}

}  // namespace gallows::fuzz
