#pragma once

#include <string>

#include "explain/traces/source_lines.hpp"

namespace gallows {

/// Why a source does not compile, from the compiler's `errors`: a line of advice for the usual
/// reasons, or else the first error.
Cause build_cause(const Code& code, const std::string& errors);

}  // namespace gallows
