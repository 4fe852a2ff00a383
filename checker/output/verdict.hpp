#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gallows {

/// What a judge says of an output or a program. `unjudged` is the jury's trouble, and says nothing
/// of the contestant.
enum class Verdict : std::uint8_t { ac, wa, pe, re, tle, ole, mle, ce, unjudged };

/// As reports spell them.
inline constexpr std::array<std::string_view, 9> verdict_names{"AC",  "WA",  "PE", "RE",     "TLE",
                                                               "OLE", "MLE", "CE", "SKIPPED"};

constexpr std::string_view name(Verdict verdict) {
  return verdict_names[static_cast<std::size_t>(verdict)];
}

}  // namespace gallows
