#pragma once

#include <span>
#include <vector>

#include "explain/evidence.hpp"
#include "hangman/detectors/diagnostic_tests.hpp"
#include "reference/scanner.hpp"

namespace gallows {

/// The evidence on a failure, in terms of rounds. See Evidence for what each member does.
class GameEvidence {
 public:
  GameEvidence(Evidence& evidence, const Rules& rules, const DiagnosticTests& tests)
      : program(evidence.program),
        diagnostics(tests),
        source(evidence.source),
        failing(read_rounds(evidence.failing.input.open())),
        failure(evidence.failure),
        found(evidence.found),
        checked(evidence.checked),
        evidence_(&evidence),
        rules_(rules) {}

  const Runnable& program;
  const DiagnosticTests& diagnostics;
  const SourceLines& source;
  const Rounds failing;
  const Run& failure;
  const Causes& found;
  const Build& checked;

  const Rules& rules() const { return rules_; }
  bool has_found(CauseKind kind) const { return evidence_->has_found(kind); }
  bool memory_may_spoil_output() const { return evidence_->memory_may_spoil_output; }

  Run run(const Rounds& rounds) { return run(program.run, rounds); }
  Run run(const Runner& runner, const Rounds& rounds) {
    return evidence_->run(runner, test_of(rounds, rules_.strokes));
  }
  Run run_briefly(const Runner& runner, const Rounds& rounds) {
    return evidence_->run_briefly(runner, test_of(rounds, rules_.strokes));
  }
  Run run_patiently(const Rounds& rounds) {
    return evidence_->run_patiently(test_of(rounds, rules_.strokes));
  }
  std::vector<Run> run_each(const Runner& runner, const std::vector<DiagnosticTest>& tests) {
    return evidence_->run_each(runner, tests_of(tests));
  }

  /// The program's runs on `diagnostics.for_matching()`.
  std::span<const Run> test_runs() { return evidence_->test_runs(); }
  /// Its run on `diagnostics.basics()`.
  const Run& on_basics() { return evidence_->plain_run(); }

 private:
  Evidence* evidence_;
  Rules rules_;
};

}  // namespace gallows
