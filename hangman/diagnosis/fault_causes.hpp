// The catalogue's faults, as the causes of a program's failure.
#pragma once

#include "reference/faults/fault.hpp"
#include "task/cause.hpp"

namespace gallows {

/// The fault, in its own words.
Cause cause_of(const Fault& fault);

/// For a program that is right but for the stroke at which it loses.
Cause other_strokes_cause(int played, int right);

/// The faults that some causes name, in the catalogue's order.
Faults faults_in(const Causes& causes);

}  // namespace gallows
