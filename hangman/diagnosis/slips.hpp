#pragma once

#include <string_view>

#include "explain/traces/source_lines.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// What is wrong with the text of an output, whatever the outcomes are: a prompt, a stray line, a
/// misspelling, an outcome too many or too few, a missing heading. At most three.
Causes slips_in(std::string_view output, const Rounds& rounds, int strokes,
                const SourceLines& source);

}  // namespace gallows
