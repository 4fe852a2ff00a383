// The block-sized functions where a large file spends its time. blocks_scalar.cpp defines them in
// standard C++; blocks_vector.cpp gives the same results with the CPU's vector instructions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "reference/batch.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// Counts the leading lines of `text` that are clean: only digits or only small letters, not
/// empty, and ended by LF. `ends` receives the offset after each. Both `text` and `ends` (one
/// entry for each byte) must be followed by `padding_bytes` more elements.
std::size_t find_clean_lines(std::string_view text, std::uint32_t* ends);

/// The bitmask judge, for every round of a batch.
void play_batch(const Batch& batch, int strokes, Verdict* verdicts);

}  // namespace gallows
