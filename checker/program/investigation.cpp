#include "checker/program/investigation.hpp"

#include "checker/program/causes/detectors.hpp"
#include "checker/program/counterexample.hpp"
#include "checker/program/nearest_passing.hpp"
#include "support/interrupt.hpp"

namespace gallows {
namespace {

/// Hands over what the detectors have found, even if a later one throws.
void find_causes(const Runnable& program, const DiagnosticTests& diagnostics,
                 const Failure& failure, Causes& causes) {
  Evidence evidence(program, diagnostics, failure.rounds, failure.run);
  try {
    run_detectors(evidence);
  } catch (...) {
    causes = evidence.found;
    throw;
  }
  causes = evidence.found;
}

/// Each step adds to `found`, so that what comes before a mishap is kept.
void take_steps(const Runnable& program, const Blob& input, const Run& first_run,
                const DiagnosticTests& diagnostics, Explanation& found) {
  const int strokes = program.conditions.rules.strokes;
  found.errors = first_run.errors;
  std::optional<Rounds> rounds = failing_stretch(program, input, first_run.verdict);
  if (!rounds) {
    found.hint = "the test is too large to shrink whole, and no part of it was seen to fail alone";
    return;
  }
  std::optional<Failure> shrunk = shrink_failure(program, *rounds, first_run);
  found.flaky = !shrunk;
  if (found.flaky) {
    // Only what is wrong with its memory can be told of a program that does not repeat itself.
    Evidence evidence(program, diagnostics, std::move(*rounds), first_run);
    found.causes = detect_by_checked_build(evidence);
    return;
  }
  rounds.reset();
  found.counterexample = describe(*shrunk, strokes);
  found.errors = shrunk->run.errors;

  find_causes(program, diagnostics, *shrunk, found.causes);
  if (found.causes.empty() && program.keeps_timing_out && first_run.finished()) {
    found.hint = "it also runs out of time on other tests, so its game was not looked into";
  }
  const Faults faults = faults_in(found.causes);
  if (!shrunk->minimal && !faults.empty() && faults.size() == found.causes.size()) {
    if (auto smaller = shrink_by_faults(program, shrunk->rounds, first_run.verdict, faults))
      shrunk = std::move(smaller);
    found.counterexample = describe(*shrunk, strokes);
  }
  Evidence evidence(program, diagnostics, shrunk->rounds, shrunk->run);
  if (const std::optional<Rounds> passing = nearest_passing(evidence))
    found.counterexample->nearest_passing = input_text(*passing);
}

}  // namespace

Explanation investigate(const Runnable& program, const Blob& input, const Run& failure,
                        const DiagnosticTests& diagnostics) {
  Explanation found;
  try {
    take_steps(program, input, failure, diagnostics, found);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& mishap) {
    found.hint = std::string("the search for the cause stopped early: ") + mishap.what();
  }
  return found;
}

}  // namespace gallows
