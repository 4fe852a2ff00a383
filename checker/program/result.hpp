// What becomes of a program.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/faults/fault.hpp"

namespace gallows {

enum class Grade : std::uint8_t { ac, wa, pe, re, tle, ole, mle, ce, skipped };

inline constexpr std::array<std::string_view, 9> grade_names{"AC",  "WA",  "PE", "RE",     "TLE",
                                                             "OLE", "MLE", "CE", "SKIPPED"};

constexpr std::string_view name(Grade grade) {
  return grade_names[static_cast<std::size_t>(grade)];
}

struct TestResult {
  std::string name;
  Grade verdict = Grade::skipped;
  double seconds = 0;
  double memory_mib = 0;
};

struct Counterexample {
  /// Whole files; `got` is cut short if it is much longer than `expected`.
  std::string input;
  std::string expected;
  std::string got;
  /// False if shrinking ran out of runs.
  bool minimal = false;
  /// The first line that is wrong, and what it should be, in printable ASCII. Both are empty
  /// unless the program ran to its end.
  std::string expected_line = {};
  std::string got_line = {};
  /// The round that it gets wrong, played guess by guess.
  std::string play = {};
};

struct Solution {
  std::string path;
  Grade verdict = Grade::skipped;
  /// One line on why it is not AC.
  std::string message = {};
  /// The compiler's errors, or the program's stderr.
  std::string details = {};
  std::vector<TestResult> tests = {};
  /// The line of output at fault in the first failing test; 0 if none is.
  std::uint64_t line = 0;
  bool flaky = false;
  std::optional<Counterexample> counterexample = {};
  /// The mistakes that together reproduce its output.
  std::vector<Fault> faults = {};
  std::string hint = {};
};

}  // namespace gallows
