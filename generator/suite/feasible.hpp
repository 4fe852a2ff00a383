// Which traits can meet in one legal round.
#pragma once

#include <vector>

#include "generator/suite/features.hpp"

namespace gallows {

/// An outline for each set of traits that some legal round has, the free traits aside.
std::vector<Outline> feasible_outlines(const Rules& rules);

Combinations feasible_combinations(const Rules& rules);

}  // namespace gallows
