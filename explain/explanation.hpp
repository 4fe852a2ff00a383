// From a failed test to a small counterexample and its causes.
#pragma once

#include "judging/result.hpp"
#include "judging/runs.hpp"

namespace gallows {

/// Looks into why the program failed the test. The verdict is given by then, and must stand: if
/// anything goes wrong here, this returns what it has found so far, with a hint that says so. It
/// throws only Interrupted.
Explanation explain_failure(const Runnable& program, const TestCase& test, const Run& failure);

}  // namespace gallows
