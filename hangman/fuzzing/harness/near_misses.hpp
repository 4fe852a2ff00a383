// For each comparison in the program, the input that has come nearest to making it equal.
// libFuzzer's value profile tells only roughly how near, and so cannot climb a counter step by
// step.
#pragma once

#include <string_view>

#include "generator/random.hpp"

namespace gallows::harness {

/// After a run on this input. Returns whether it came nearer than any before.
bool note_near_misses(std::string_view input);

/// The nearest input for some comparison which has never been equal, most often one that has lately
/// come nearer. Empty if there is none.
std::string_view some_near_miss(Random& random);

}  // namespace gallows::harness
