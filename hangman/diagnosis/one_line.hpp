// An input on one line, as reports show it.
#pragma once

#include <string>

#include "reference/rules.hpp"

namespace gallows {

/// A whole input on one line, as in `1 / a / bcd / -1`. Equal rounds in a row are counted, and the
/// middle of a long input is left out.
std::string one_line(const Rounds& rounds);

/// For showing, not for playing: a long run of one letter becomes `a ×33`.
Rounds with_runs_folded(Rounds rounds);

}  // namespace gallows
