// What a runtime or a sanitizer wrote to stderr, as one sentence about a line of the user's source.
#pragma once

#include <optional>
#include <string>

#include "explain/traces/source_lines.hpp"

namespace gallows {

/// For a report of ASan, UBSan or the checked containers, or an abort in C or C++.
/// `longest_line` is that of a legal input, or 0 if it is unknown.
std::optional<Cause> read_sanitizer_report(const std::string& errors, const SourceLines& source,
                                           std::size_t longest_line);

/// For a traceback of Python, or a stack trace of Java.
std::optional<Cause> read_trace(const std::string& errors, const SourceLines& source);

/// For such a trace of a program whose source is not at hand. Any file but the runtime's is its
/// own.
std::optional<Cause> read_trace(const std::string& errors);

}  // namespace gallows
