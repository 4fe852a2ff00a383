// From a failing test to a small counterexample and its cause.
#pragma once

#include "checker/program/diagnostic_tests.hpp"
#include "checker/program/runnable.hpp"

namespace gallows {

/// Looks into why the program failed on `input`. The verdict is given by then, and must stand: if
/// anything goes wrong here, this returns what it has found so far, with a hint that says so. It
/// throws only Interrupted.
Explanation investigate(const Runnable& program, const Blob& input, const Run& failure,
                        const DiagnosticTests& diagnostics);

}  // namespace gallows
