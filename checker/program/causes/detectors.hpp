// Each detector looks for one kind of cause, and returns those that it can show, or nothing.
#pragma once

#include "checker/program/causes/evidence.hpp"

namespace gallows {

/// Runs each detector that the findings before it leave room for, and adds to `inquiry.found`.
void run_detectors(Evidence& evidence);

Causes detect_opened_file(Evidence& evidence);
Causes detect_joined_comment(Evidence& evidence);
Causes detect_misreading(Evidence& evidence);
/// Variables that are never set, and then memory errors, in a build with every check.
Causes detect_by_checked_build(Evidence& evidence);
Causes detect_exception(Evidence& evidence);
Causes detect_slowness(Evidence& evidence);
/// A size of input, or a place in it, at which it goes wrong whatever the rounds are.
Causes detect_input_buffer(Evidence& evidence);
Causes detect_unflushed_output(Evidence& evidence);
/// One word or number, which the source spells out, on which an otherwise right program fails.
Causes detect_special_case(Evidence& evidence);
/// Slips in the text, faults of the catalogue, a limit on size, or a rule bug that nobody listed.
Causes detect_wrong_answers(Evidence& evidence);
/// The kind of round at which it stops answering, or falls out of step with the input.
Causes detect_lost_place(Evidence& evidence);

}  // namespace gallows
