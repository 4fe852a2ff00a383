#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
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

/// How much an output's blanks may differ from the answer's. Each mode accepts all that the one
/// before it does.
enum class Whitespace : std::uint8_t { strict, trailing, any };

inline constexpr std::array<std::string_view, 3> whitespace_names{"strict", "trailing", "any"};

/// A place where an output departs from the answer.
struct Difference {
  /// In the output, from 1.
  std::uint64_t line = 1;
  /// Empty when the answer has ended.
  std::string expected;
  /// The start of what stands there instead; empty when the output has ended.
  std::string got;
  /// The part of the input that this line answers, as an input of its own. Empty if that is
  /// unknown.
  std::string input_part = {};
};

/// What a checker says of an output.
struct CheckResult {
  /// AC, WA or PE.
  Verdict verdict = Verdict::ac;
  /// One printable line on why it is not AC. It may show the test.
  std::string message = {};
  std::optional<Difference> difference = {};
};

}  // namespace gallows
