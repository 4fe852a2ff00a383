// How the scanner gets through a clean file quickly. clean_lines_scalar.cpp defines it in standard
// C++; clean_lines_vector.cpp gives the same results with the CPU's vector instructions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gallows {

/// Each value is how many bytes that line end takes.
enum class LineEnd : std::uint8_t { lf = 1, crlf = 2 };

constexpr std::uint32_t size_of(LineEnd line_end) { return static_cast<std::uint32_t>(line_end); }

/// Counts the leading lines of `text` that are clean: only digits or only small letters, not
/// empty, and ended by `line_end`. `ends` receives the offset after each. Both `text` and `ends`
/// (one entry for each byte) must be followed by `padding_bytes` more elements.
std::size_t find_clean_lines(std::string_view text, LineEnd line_end, std::uint32_t* ends);

}  // namespace gallows
