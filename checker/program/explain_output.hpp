// What one output shows of a program that cannot be run.
#pragma once

#include "checker/output/check.hpp"
#include "checker/program/causes/cause.hpp"
#include "support/blob.hpp"

namespace gallows {

/// For an output that `check` has refused. Of a long input, it looks at the stretch where the
/// output first goes wrong. A fault is named only if no other gives the same output, and then as
/// likely.
Causes explain_output(const Blob& input, const Blob& output, const Check& result, int strokes);

}  // namespace gallows
