#pragma once

#include <optional>

#include "checker/program/suspect.hpp"

namespace gallows {

/// The rounds of a failed test, if they fit in memory. Of a larger test, the first stretch that
/// does, and on which the suspect gets `ruling` too; nothing if none is found in time.
std::optional<Rounds> failing_stretch(const Suspect& suspect, const Blob& input, Ruling ruling);

/// Shrinks an input on which the suspect got `ruling`, keeping that. Nothing if the failure does
/// not repeat.
std::optional<Counterexample> find_counterexample(const Suspect& suspect, const Rounds& input,
                                                  Ruling ruling);

/// Shrinks an input by what `faults` would print, which costs no runs, and then tries the result on
/// the suspect. Nothing if it does not get `ruling` there.
std::optional<Counterexample> shrink_by_faults(const Suspect& suspect, const Rounds& input,
                                               Ruling ruling, const Faults& faults);

}  // namespace gallows
