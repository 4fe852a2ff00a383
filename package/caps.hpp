// What a judge allows a problem by default.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "package/problem.hpp"

namespace gallows {

struct Caps {
  static constexpr double no_limit = std::numeric_limits<double>::infinity();

  std::string_view judge;
  double least_seconds = 0;
  double most_seconds = no_limit;
  /// For the time limits of all tests together.
  double total_seconds = no_limit;
  std::uint64_t least_mib = 0;
  std::uint64_t most_mib = UINT64_MAX;
  std::size_t most_tests = SIZE_MAX;
  /// For all inputs and answers together.
  std::uint64_t most_data_mib = UINT32_MAX;
  /// The format has one limit, and HUSTOJ holds all the tests together to it.
  bool sums_times = false;
};

/// What a user is told after packing.
struct Remarks {
  std::vector<std::string> notes;
  /// The package is not what was asked for, or the judge may not take it.
  std::vector<std::string> warnings;
};

/// Brings the problem's limits within the caps, as far as that can be done, and says how.
void fit_to(const Caps& caps, Problem& problem, Remarks& remarks);

}  // namespace gallows
