// From a wrong program to a small edit that makes it right.
#pragma once

#include "judging/deadline.hpp"
#include "judging/testing.hpp"

namespace gallows {

struct FixSearch {
  /// Its file has the name that it is built under, which each copy of the program shares.
  std::optional<Fix> fix;
  /// How many edits were built and run.
  std::size_t tried = 0;
  /// Why it could not go on, or did not start; most often nothing.
  std::string obstacle = {};
};

/// The solution must have a `failed` program. An edit that is being verified at the deadline is
/// seen through. It throws only Interrupted.
FixSearch find_fix(const Sandbox& sandbox, const SolutionResult& solution,
                   const JudgeOptions& options, const Deadline& deadline);

/// Gives a solution the fix that was found for its program, under its own name for the file.
void set_fix(SolutionResult& solution, Fix fix);

}  // namespace gallows
