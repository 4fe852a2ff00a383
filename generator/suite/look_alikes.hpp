#pragma once

#include <string>
#include <utility>
#include <vector>

#include "generator/random.hpp"

namespace gallows {

/// Pairs of short lines that have different letters, but the same sum, xor or product of them. A
/// solution that keeps such a number in place of a set takes the one for the other.
std::vector<std::pair<std::string, std::string>> look_alikes(Random& random);

}  // namespace gallows
