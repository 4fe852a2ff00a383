#include "hangman/detectors/detectors.hpp"

namespace gallows {
namespace {

/// A program that opens a file, and prints nothing to stdout, has a fault of the catalogue too.
Causes name_silent_file(Evidence& evidence) {
  for (Cause& cause : evidence.found) {
    if (cause.kind == CauseKind::file && evidence.plain_run().finished() &&
        evidence.plain_run().output.empty())
      cause.fault = "prints-nothing";
  }
  return {};
}

}  // namespace

std::vector<Detector> hangman_detectors(const Rules& rules, const DiagnosticTests& diagnostics) {
  using enum CauseKind;
  using enum Detector::When;
  const auto in_rounds = [&](Causes (*detect)(GameEvidence&)) {
    return [detect, rules, &diagnostics](Evidence& evidence) {
      GameEvidence game(evidence, rules, diagnostics);
      return detect(game);
    };
  };
  return {
      {name_silent_file, {}, before_crashes},
      // A mistake in reading comes before the crash that it leads to.
      {in_rounds(detect_misreading), {file, rule}, before_crashes},
      {in_rounds(detect_slowness), {}, if_it_only_waits},
      {in_rounds(detect_slowness), {file, reading, uninitialised, memory}},
      {in_rounds(detect_input_buffer), {file, reading, uninitialised, memory, exception, slow}},
      {in_rounds(detect_unflushed_output), {file, reading, uninitialised, memory, exception, slow}},
      {in_rounds(detect_special_case),
       {file, reading, uninitialised, memory, exception, slow, output, rule}},
      {in_rounds(detect_wrong_answers), {file, reading, uninitialised, slow, output, rule}},
      {in_rounds(detect_lost_place),
       {file, reading, uninitialised, memory, exception, slow, output, rule}},
  };
}

}  // namespace gallows
