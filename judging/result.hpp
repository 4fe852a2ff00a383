// What becomes of a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/code.hpp"
#include "task/cause.hpp"
#include "task/explainer.hpp"
#include "task/verdict.hpp"

namespace gallows {

struct TestResult {
  std::string name;
  Verdict verdict = Verdict::unjudged;
  double seconds = 0;
  double memory_mib = 0;
};

/// What was learnt of a failure after the verdict was given.
struct Explanation {
  /// The failure does not repeat.
  bool flaky = false;
  std::optional<Counterexample> counterexample = {};
  Causes causes = {};
  /// Why there may be no more than that, if the search was cut short.
  std::string hint = {};
  /// What the program wrote to stderr on the smallest input that it failed.
  std::string errors = {};
};

struct SolutionResult {
  std::string path;
  Verdict verdict = Verdict::unjudged;
  /// One line on why it is not AC.
  std::string message = {};
  /// The compiler's errors, or the program's stderr.
  std::string details = {};
  std::vector<TestResult> tests = {};
  /// The test that is explained, if it is not the first that fails.
  std::string explained_test = {};
  /// The line of output at fault in that test; 0 if none is.
  std::uint64_t line = 0;
  Explanation explanation = {};
  /// What had to be assumed to run it.
  std::string note = {};
  /// At least each file that a cause points into.
  Sources sources = {};
};

}  // namespace gallows
