#pragma once

#include "package/caps.hpp"

namespace gallows::cli {

/// Runs the package's accepted solutions on this machine, and warns of each that its time limit
/// would fail.
void try_accepted_solutions(const Problem& problem, const Caps& caps, Remarks& remarks);

}  // namespace gallows::cli
