// Hangman's own detectors. Each looks for one kind of cause, and returns those that it can show.
#pragma once

#include <vector>

#include "hangman/detectors/game_evidence.hpp"

namespace gallows {

/// All of them, in the order of trust. The diagnostic tests must outlive them.
std::vector<Detector> hangman_detectors(const Rules& rules, const DiagnosticTests& diagnostics);

/// Another layout of the input, which the program seems to expect.
Causes detect_misreading(GameEvidence& evidence);
/// A hang, or time that grows too fast with the rounds.
Causes detect_slowness(GameEvidence& evidence);
/// A size of input, or a place in it, at which it goes wrong whatever the rounds are.
Causes detect_input_buffer(GameEvidence& evidence);
/// Output that stays in a buffer when the program ends.
Causes detect_unflushed_output(GameEvidence& evidence);
/// One word or number, which the source spells out, on which an otherwise right program fails.
Causes detect_special_case(GameEvidence& evidence);
/// Slips in the text, faults of the catalogue, a limit on size, or a rule bug that nobody listed.
Causes detect_wrong_answers(GameEvidence& evidence);
/// The kind of round at which it stops answering, or falls out of step with the input.
Causes detect_lost_place(GameEvidence& evidence);

}  // namespace gallows
