// How a task makes a failing input smaller.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "support/blob.hpp"
#include "task/cause.hpp"
#include "task/run.hpp"
#include "task/test.hpp"

namespace gallows {

struct ShrunkInput {
  Blob input;
  /// False if shrinking ran out of runs or of time.
  bool minimal = false;
  /// As in a Counterexample.
  std::string origin = {};
};

/// The ways to try a candidate on the program that failed.
struct Retry {
  /// Whether the program gets the same verdict as it did.
  std::function<bool(const Blob& input)> fails;
  /// A run that keeps all of the output.
  std::function<Run(const Blob& input)> run;
  std::function<bool()> is_out_of_time;
  Verdict verdict = Verdict::wa;
};

/// This base class leaves an input as it is. Every shrunk input must be legal.
class Shrinker {
 public:
  virtual ~Shrinker() = default;

  /// A part of the input that fails too, and that is small enough to hold in memory. Most often it
  /// is the whole. Nothing if no such part is found.
  virtual std::optional<Blob> failing_part(const Blob& input, const Retry& retry) const;

  /// A small input that probably fails, found in very few runs. It is confirmed before it is used.
  virtual std::optional<ShrunkInput> guess(const Run& failure, const Retry& retry) const;

  /// Calls `retry.fails` no more than `most_runs` times.
  virtual ShrunkInput shrink(const TestCase& test, const Retry& retry, std::size_t most_runs) const;

  /// Shrinks by what a program with these causes would print, which costs no runs.
  virtual std::optional<ShrunkInput> shrink_by_causes(const Blob& input, Verdict verdict,
                                                      const Causes& causes) const;

  /// A few inputs that differ little from this one, the nearest first. These need not be legal.
  virtual std::vector<Blob> neighbours(const Blob& input) const;
};

}  // namespace gallows
