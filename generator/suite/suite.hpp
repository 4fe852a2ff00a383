// Contest data: a few named files that catch every fault of the catalogue.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "generator/suite/strength.hpp"
#include "support/blob.hpp"
#include "task/test.hpp"

namespace gallows {

inline constexpr std::size_t max_suite_files = 20;

struct Suite {
  /// The sample, then the small groups' tests if it is scored, and then from small to large.
  std::vector<TestCase> tests;
  Strength strength;
  /// The uncaught faults that no legal input catches. Any others did not fit in --max-rounds.
  Faults impossible;
};

/// The largest that the suite's files get, whatever the limits allow. They are built in memory.
inline constexpr Rules largest_suite{
    .max_word = 20'000, .max_guesses = 20'000, .max_rounds = 250'000};

/// Builds the suite and audits it: each file is legal, both judges agree on it, and what its topics
/// would leave uncaught or uncovered gets files of its own. If it is `scored`, those are the last
/// of the usual groups, and each other group has one more.
Suite build_suite(const Rules& limits, const std::string& seed, bool scored = false);

}  // namespace gallows
