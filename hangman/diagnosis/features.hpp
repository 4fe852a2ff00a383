// Plain things that can be said of a round, and of the one before it.
#pragma once

#include <string>
#include <vector>

#include "reference/rules.hpp"

namespace gallows {

/// A statement, and for each of some rounds whether it is true.
struct Feature {
  std::string statement;
  std::vector<bool> holds;
  /// It compares the round with the one before.
  bool looks_back = false;
};

/// Every feature and its opposite, the plainest first. The rounds are those of one file, and the
/// list of statements depends on the rules alone.
std::vector<Feature> features_of(const Rounds& file, const Rules& rules);

}  // namespace gallows
