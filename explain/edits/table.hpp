// The table of small edits. On a wrong program one of them may be a fix, and on a right one each
// makes a mutant.
#pragma once

#include "explain/edits/edit.hpp"
#include "explain/edits/outline.hpp"

namespace gallows {

/// Each different edit, the cheapest first. Text that the program prints is fitted to the `answers`
/// of some small tests.
std::vector<Edit> edits_of(const SourceOutline& code, const std::vector<std::string>& answers);

/// Makes the program end, or throw, as soon as it enters the block. So a run that this changes is
/// one that reaches it.
struct Tripwire {
  Range bytes;
  Edit edit;
};

std::vector<Tripwire> tripwires_of(const SourceOutline& code);

}  // namespace gallows
