#pragma once

#include <optional>

#include "checker/program/suspect.hpp"

namespace gallows {

/// Shrinks an input on which the suspect got `ruling`, keeping that. Nothing if the failure does
/// not repeat.
std::optional<Counterexample> find_counterexample(const Suspect& suspect, const Rounds& input,
                                                  Ruling ruling);

}  // namespace gallows
