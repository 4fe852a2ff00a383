// A program against fresh inputs, until one fails.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "checker/program/referee.hpp"
#include "checker/program/submissions.hpp"
#include "sandbox/build.hpp"

namespace gallows {

struct Stressing {
  const Sandbox& sandbox;
  Conditions conditions;
  std::string seed;
  double seconds = 10;
  Checks checks = Checks::none;
  std::size_t jobs = 1;
  /// Told the share of the time that has passed, from any thread.
  std::function<void(double)> progress;
};

struct Stressed {
  /// Each of its tests is named by the seed that gives that input first.
  SolutionResult solution;
  std::uint64_t rounds = 0;
  /// Shrunk, if it could be; empty if none failed.
  Rounds failing_input;
};

Stressed stress(const Submission& submission, const Stressing& stressing);

}  // namespace gallows
