// Stands in for the file that each package generates, so that its checker builds here too.
#pragma once

namespace settings {
constexpr int strokes = 7;
/// 0 forgives no blank, 1 those at the end of a line or of the output, and 2 any between words.
constexpr int whitespace = 1;
}  // namespace settings
