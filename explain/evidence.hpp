#pragma once

#include <optional>
#include <span>
#include <vector>

#include "explain/traces/source_lines.hpp"
#include "judging/shrinking.hpp"

namespace gallows {

/// What a detector is given: what is known of a failure, and ways to learn more. A way to run
/// throws Error when the program has used up its time.
class Evidence {
 public:
  /// The failure is as small as it could be made.
  Evidence(const Runnable& failed, Failure smallest);

  const Runnable& program;
  const Explainer& explainer;
  const SourceLines source;
  /// The input that fails, and the program's run on it.
  const TestCase failing;
  const Run failure;
  /// What earlier detectors have found.
  Causes found;
  /// A memory error that is not why it fails this input. It is told last, and hides nothing.
  Causes aside;
  /// It has a memory error that may change what it prints, if only on other inputs.
  bool memory_may_spoil_output = false;
  /// The build with every check, once a detector has made it.
  Build checked;

  bool has_found(CauseKind kind) const { return has_kind(found, kind); }
  /// Whether the program was stopped for sleeping or for its threads, which no experiment would
  /// explain.
  bool only_waits() const;

  Run run(const Runner& runner, const TestCase& test);
  std::vector<Run> run_each(const Runner& runner, const std::vector<TestCase>& tests);
  /// For a small input on which it may hang, or print for ever: it is stopped much sooner.
  Run run_briefly(const Runner& runner, const TestCase& test);
  /// For timing it: it may go past the time limit.
  Run run_patiently(const TestCase& test);

  /// The tests that detectors look at: the explainer's own, or else the task's.
  std::vector<TestCase> tests() const;
  /// The program's runs on `tests()`.
  std::span<const Run> test_runs();

  /// One or two small tests, which differ. Only a program that is wrong throughout should fail
  /// them.
  std::vector<TestCase> plain_tests() const;
  /// The program's run on the first of `plain_tests()`.
  const Run& plain_run();

 private:
  Run run_under(const RunLimits& limits, const Runner& runner, const TestCase& test);

  Allowance allowance_;
  std::vector<Run> test_runs_;
  std::optional<Run> plain_run_;
};

}  // namespace gallows
