// Each detector looks for one kind of cause, and returns those that it can show, or nothing.
#pragma once

#include "checker/program/causes/inquiry.hpp"

namespace gallows {

/// Runs each detector that the findings before it leave room for, and adds to `inquiry.found`.
void run_detectors(Inquiry& inquiry);

Causes detect_opened_file(Inquiry& inquiry);
Causes detect_joined_comment(Inquiry& inquiry);
Causes detect_misreading(Inquiry& inquiry);
/// Variables that are never set, and then memory errors, in a build with every check.
Causes detect_by_checked_build(Inquiry& inquiry);
Causes detect_exception(Inquiry& inquiry);
Causes detect_slowness(Inquiry& inquiry);
/// A size of input, or a place in it, at which it goes wrong whatever the rounds are.
Causes detect_input_buffer(Inquiry& inquiry);
Causes detect_unflushed_output(Inquiry& inquiry);
/// One word or number, which the source spells out, on which an otherwise right program fails.
Causes detect_special_case(Inquiry& inquiry);
/// Slips in the text, faults of the catalogue, a limit on size, or a rule bug that nobody listed.
Causes detect_wrong_answers(Inquiry& inquiry);
/// The kind of round at which it stops answering, or falls out of step with the input.
Causes detect_lost_place(Inquiry& inquiry);

}  // namespace gallows
