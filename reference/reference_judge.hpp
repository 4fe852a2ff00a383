#pragma once

#include <string_view>

#include "reference/rules.hpp"

namespace gallows {

/// The rules, written to be checked by eye. It shares no logic with the bitmask judge, and is
/// never optimised.
Outcome reference_outcome(std::string_view word, std::string_view guesses, int strokes);

}  // namespace gallows
