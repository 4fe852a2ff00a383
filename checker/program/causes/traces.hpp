// What a runtime or a sanitizer wrote to stderr, as one sentence about a line of the user's source.
#pragma once

#include <optional>
#include <string>

#include "checker/program/causes/source_lines.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// For a report of ASan, UBSan or the checked containers, or an abort in C or C++.
std::optional<Cause> read_sanitizer_report(const std::string& errors, const SourceLines& source,
                                           const Rules& rules);

/// For a traceback of Python, or a stack trace of Java.
std::optional<Cause> read_trace(const std::string& errors, const SourceLines& source);

/// The same for a program whose source is not at hand. Any file but the runtime's is its own.
std::optional<Cause> read_trace(const std::string& errors);

}  // namespace gallows
