#pragma once

#include <optional>

#include "checker/program/referee.hpp"

namespace gallows {

struct Reduced {
  Counterexample counterexample;
  /// The program's run on it.
  Attempt attempt;
};

/// Shrinks the input of a failure, keeping its verdict. Nothing if the failure does not repeat.
std::optional<Reduced> reduce(const Program& program, const Rounds& input, const Attempt& failure,
                              const Conditions& conditions);

}  // namespace gallows
