// From a failing test to a small counterexample and its cause.
#pragma once

#include "checker/program/questions.hpp"
#include "checker/program/suspect.hpp"

namespace gallows {

/// Looks into why the suspect failed on `input`. The verdict is given by then, and must stand: if
/// anything goes wrong here, this returns what it has found so far, with a hint that says so. It
/// throws only Interrupted.
Investigation investigate(const Suspect& suspect, const Blob& input, const Attempt& failure,
                          const Questions& questions);

}  // namespace gallows
