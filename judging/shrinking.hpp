// From a failed test to a small input that fails in the same way, by the task's shrinker.
#pragma once

#include <optional>

#include "judging/runs.hpp"

namespace gallows {

/// An input that a program fails, and its run on it.
struct Failure {
  TestCase test;
  Run run;
  /// False if shrinking ran out of runs or of time.
  bool minimal = false;
  /// As in a Counterexample.
  std::string origin = {};
};

/// The test, if it fits in memory. Of a larger one, a part that does, and on which the program
/// gets `verdict` too; nothing if none is found in time.
std::optional<TestCase> failing_part(const Runnable& program, const TestCase& test,
                                     Verdict verdict);

/// Shrinks an input that the program fails, keeping its verdict. Nothing if the failure does not
/// repeat.
std::optional<Failure> shrink_failure(const Runnable& program, const TestCase& test,
                                      const Run& failure);

/// Shrinks a failure by its causes, and then tries the result on the program. Nothing if it does
/// not fail there in the same way.
std::optional<Failure> shrink_by_causes(const Runnable& program, const Failure& failure,
                                        const Causes& causes);

}  // namespace gallows
