#pragma once

#include "task/user/jury_program.hpp"

namespace gallows {

/// A checker that gives points of its own, which Gallows cannot use.
class ScoringChecker : public JuryError {
 public:
  using JuryError::JuryError;
};

enum class CheckerConvention : std::uint8_t { testlib, kattis };

/// Throws JuryError unless the checker gives a verdict. That error has the checker's own words only
/// if `may_quote`, since they may tell of the test.
CheckResult run_checker(const JuryProgram& checker, CheckerConvention convention,
                        const TestCase& test, const Blob& output, bool may_quote);

}  // namespace gallows
