#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "checker/program/allowance.hpp"
#include "checker/program/causes/source_lines.hpp"
#include "checker/program/diagnostic_tests.hpp"
#include "checker/program/runnable.hpp"

namespace gallows {

/// What a detector is given: the evidence so far, and ways to get more. A way to run throws Error
/// when the program has used up its time.
class Evidence {
 public:
  /// `failure` is the program's run on `failing`, which is as small as it could be made.
  Evidence(const Runnable& failed, const DiagnosticTests& to_ask, Rounds input, Run run);

  const Runnable& program;
  const DiagnosticTests& diagnostics;
  const SourceLines source;
  const Rounds failing;
  const Run failure;

  /// What earlier detectors have found.
  Causes found;
  /// The build with every check, once a detector has made it.
  Build checked;

  bool has_found(CauseKind kind) const;
  /// It was stopped for sleeping or for its threads, which no experiment would explain.
  bool only_waits() const;
  const Rules& rules() const { return program.conditions.rules; }

  Run run(const Runner& runner, const Task& task);
  Run run(const Runner& runner, const Rounds& rounds);
  Run run(const Rounds& rounds) { return run(program.run, rounds); }

  /// For a small input on which it may hang, or print for ever: it is stopped much sooner.
  Run run_briefly(const Runner& runner, const Rounds& rounds);

  /// For timing it: it may go past the time limit.
  Run run_patiently(const Rounds& rounds);

  std::vector<Run> ask(const Runner& runner, const std::vector<DiagnosticTest>& asked);

  /// Its runs on the questions for matching.
  std::span<const Run> replies();

  /// Its run on the basic rounds, which only a program that is wrong throughout fails.
  const Run& on_basics();

 private:
  Run run_under(const RunLimits& limits, const Runner& runner, const Task& task);

  Allowance allowance_;
  std::vector<Run> replies_;
  std::optional<Run> on_basics_;
};

}  // namespace gallows
