#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "reference/rules.hpp"
#include "task/test.hpp"

namespace gallows {

/// A test whose output shows which faults a program may have.
struct DiagnosticTest {
  Rounds rounds;
  TestCase test;
};

TestCase test_of(const Rounds& rounds, int strokes);
std::vector<TestCase> tests_of(const std::vector<DiagnosticTest>& diagnostics);

/// Two sets of tests: faults are matched on the first, and confirmed on the second. Each is
/// made when it is first needed, from any thread, and is then shared by all programs. They keep to
/// the usual limits, since no fault needs more.
class DiagnosticTests {
 public:
  /// If the programs are judged on the `suite` for these rules and this seed, that serves as the
  /// first set. It must outlive this.
  DiagnosticTests(const Rules& rules, std::string seed,
                  const std::vector<TestCase>* suite = nullptr);

  /// Whether the first set is the suite, test for test.
  bool match_on_suite() const { return suite_ != nullptr; }

  const std::vector<DiagnosticTest>& for_matching() const;
  const std::vector<DiagnosticTest>& for_confirming() const;

  /// A few dozen short, ordinary rounds, with no repeated guess and none after the end.
  Rounds basics() const;

  const Rules& rules() const { return rules_; }
  const std::string& seed() const { return seed_; }

 private:
  Rules rules_;
  std::string seed_;
  const std::vector<TestCase>* suite_;
  mutable std::once_flag matching_made_;
  mutable std::once_flag confirming_made_;
  mutable std::vector<DiagnosticTest> matching_;
  mutable std::vector<DiagnosticTest> confirming_;
};

}  // namespace gallows
