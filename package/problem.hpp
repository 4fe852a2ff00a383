// Everything that a package is made from.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "checker/output/matcher.hpp"
#include "generator/suite/suite.hpp"

namespace gallows {

struct Problem {
  /// One line of UTF-8.
  std::string title;
  /// Small letters and digits, as judges want a problem's folder to be named.
  std::string id;
  Rules rules;
  Whitespace whitespace = Whitespace::trailing;
  double time_limit_seconds = 3;
  std::uint64_t memory_limit_mib = 256;
  /// At least one.
  std::vector<TestCase> tests;
};

/// What contestants are shown, of which there is at least one: the short tests that are called
/// "sample" or lie in a folder of that name, or else the sample for these rules.
std::vector<TestCase> samples_of(const Problem& problem);

/// The output limit that leaves twice the room that any answer needs.
std::uint64_t output_limit_mib(const Problem& problem);

/// `text` with only its letters, made small, its digits, and any bytes that are in `also`.
std::string plain_name(std::string_view text, std::string_view also = "");

}  // namespace gallows
