// The detectors that serve any task. Each looks for one kind of cause, and returns those that it
// can show.
#pragma once

#include <string>

#include "explain/evidence.hpp"
#include "explain/traces/source_lines.hpp"

namespace gallows {

/// Runs these detectors and the task's own, and adds their causes to `evidence.found`.
void run_detectors(Evidence& evidence);

/// A file that the program opens, in place of stdin or stdout.
Causes detect_opened_file(Evidence& evidence);
/// A `//` comment of C or C++ that ends in a backslash, and so takes in the next line.
Causes detect_joined_comment(Evidence& evidence);
/// Variables that are never set, and then memory errors, in a build with every check.
Causes detect_by_checked_build(Evidence& evidence);
/// An exception that is not caught, or an exit status other than 0.
Causes detect_exception(Evidence& evidence);

// These three serve a task that has no detectors of its own.

/// An output that would be right but for a prompt or a debug line, its letter case, its spacing or
/// its decimals.
Causes detect_slip_in_form(Evidence& evidence);
/// A number that is the answer's, cut to 32 bits.
Causes detect_wrapped_number(Evidence& evidence);
/// An output that is right as far as it goes.
Causes detect_early_end(Evidence& evidence);

/// Why a source does not compile, from the compiler's `errors`: a line of advice for the usual
/// reasons, or else the first error.
Cause build_cause(const Code& code, const std::string& errors);

}  // namespace gallows
