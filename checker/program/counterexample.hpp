#pragma once

#include <optional>

#include "checker/program/runnable.hpp"

namespace gallows {

/// The rounds of a failed test, if they fit in memory. Of a larger test, the first stretch that
/// does, and on which the program gets `verdict` too; nothing if none is found in time.
std::optional<Rounds> failing_stretch(const Runnable& program, const Blob& input, Verdict verdict);

/// An input that a program fails, and its run on it.
struct Failure {
  Rounds rounds;
  Run run;
  /// False if shrinking ran out of runs or of time.
  bool minimal = false;
};

/// Shrinks an input that the program fails, keeping its verdict. Nothing if the failure does
/// not repeat.
std::optional<Failure> shrink_failure(const Runnable& program, const Rounds& input,
                                      const Run& failure);

/// Shrinks an input by what `faults` would print, which costs no runs, and then tries the result on
/// the program. Nothing if it does not get `verdict` there.
std::optional<Failure> shrink_by_faults(const Runnable& program, const Rounds& input,
                                        Verdict verdict, const Faults& faults);

Counterexample describe(const Failure& failure, int strokes);

}  // namespace gallows
