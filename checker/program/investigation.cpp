#include "checker/program/investigation.hpp"

#include "checker/program/causes/detectors.hpp"
#include "checker/program/counterexample.hpp"
#include "checker/program/nearest_passing.hpp"
#include "support/interrupt.hpp"

namespace gallows {
namespace {

/// Hands over what the detectors have found, even if a later one throws.
void find_causes(const Suspect& suspect, const Questions& questions, const Failure& failure,
                 Causes& causes) {
  Inquiry inquiry(suspect, questions, failure.rounds, failure.run);
  try {
    run_detectors(inquiry);
  } catch (...) {
    causes = inquiry.found;
    throw;
  }
  causes = inquiry.found;
}

/// Each step adds to `found`, so that what comes before a mishap is kept.
void take_steps(const Suspect& suspect, const Blob& input, const Attempt& first_run,
                const Questions& questions, Investigation& found) {
  const int strokes = suspect.conditions.rules.strokes;
  found.errors = first_run.errors;
  std::optional<Rounds> rounds = failing_stretch(suspect, input, first_run.verdict);
  if (!rounds) {
    found.hint = "the test is too large to shrink whole, and no part of it was seen to fail alone";
    return;
  }
  std::optional<Failure> shrunk = shrink_failure(suspect, *rounds, first_run);
  found.flaky = !shrunk;
  if (found.flaky) {
    // Only what is wrong with its memory can be told of a program that does not repeat itself.
    Inquiry inquiry(suspect, questions, std::move(*rounds), first_run);
    found.causes = detect_by_checked_build(inquiry);
    return;
  }
  rounds.reset();
  found.counterexample = describe(*shrunk, strokes);
  found.errors = shrunk->run.errors;

  find_causes(suspect, questions, *shrunk, found.causes);
  if (found.causes.empty() && suspect.keeps_timing_out && first_run.finished()) {
    found.hint = "it also runs out of time on other tests, so its game was not looked into";
  }
  const Faults faults = faults_in(found.causes);
  if (!shrunk->minimal && !faults.empty() && faults.size() == found.causes.size()) {
    if (auto smaller = shrink_by_faults(suspect, shrunk->rounds, first_run.verdict, faults))
      shrunk = std::move(smaller);
    found.counterexample = describe(*shrunk, strokes);
  }
  Inquiry inquiry(suspect, questions, shrunk->rounds, shrunk->run);
  if (const std::optional<Rounds> passing = nearest_passing(inquiry))
    found.counterexample->nearest_passing = input_text(*passing);
}

}  // namespace

Investigation investigate(const Suspect& suspect, const Blob& input, const Attempt& failure,
                          const Questions& questions) {
  Investigation found;
  try {
    take_steps(suspect, input, failure, questions, found);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& mishap) {
    found.hint = std::string("the search for the cause stopped early: ") + mishap.what();
  }
  return found;
}

}  // namespace gallows
