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

/// A small edit that makes a program right.
struct Fix {
  /// The user's own name for the source, and the line of its first change.
  std::string file;
  std::size_t line = 0;
  /// A unified diff, without the two lines that name the file.
  std::string hunks;
  /// Such as "all 17 tests and 40 fresh inputs".
  std::string passed;
};

/// What the search for a fix starts from. No report holds it.
struct FailedProgram {
  const Language* language;
  Code code;
  /// Some that it fails, the smallest first.
  std::vector<TestCase> tests;
  /// The author's names for its files, where those in `code` are others.
  std::map<std::string, std::string> names = {};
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
  /// At least each file that a cause or the fix points into.
  Sources sources = {};
  /// Nothing unless it is a source that was run, and that fails in the same way each time.
  std::optional<FailedProgram> failed = {};
  std::optional<Fix> fix = {};
};

}  // namespace gallows
