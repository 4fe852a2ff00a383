// From a failing test to a small counterexample and its cause.
#pragma once

#include <array>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "checker/program/referee.hpp"
#include "generator/suite/suite.hpp"

namespace gallows {

/// What a program has already done, by the input's text.
using KnownAttempts = std::map<std::string_view, const Attempt*>;

/// Holds the inputs that diagnosis needs, made when the first program fails and shared by all.
class Investigator {
 public:
  /// Faults are matched on the suite for `seed`, and confirmed on inputs from another.
  Investigator(const Conditions& conditions, std::string seed);

  /// Fills in why `solution` fails on `input`. May be called from several threads at once.
  void investigate(SolutionResult& solution, const Program& program, std::string_view input,
                   const Attempt& failure, const KnownAttempts& known, std::size_t jobs) const;

 private:
  struct Probe {
    Rounds rounds;
    std::string input;
  };

  const std::vector<Probe>& probes(std::size_t set) const;
  void diagnose(SolutionResult& solution, const Program& program, const KnownAttempts& known,
                std::size_t jobs) const;

  Conditions conditions_;
  std::string seed_;
  mutable std::array<std::once_flag, 2> made_;
  mutable std::array<std::vector<Probe>, 2> probes_;
};

}  // namespace gallows
