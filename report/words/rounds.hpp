#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/faults/catalogue.hpp"

#include "reference/rules.hpp"

namespace gallows {

/// A whole input on one line, as in `1 / a / bcd / -1`. Equal rounds in a row are counted, and the
/// middle of a long input is left out.
std::string one_line(const Rounds& rounds);

/// For showing, not for playing: a long run of one letter becomes `a ×33`.
Rounds with_runs_folded(Rounds rounds);

/// "7 strokes; up to 80 letters, …".
std::string rules_text(const Rules& rules);

std::vector<std::string> fault_names(const Faults& faults);

/// "The limits make 2 faults impossible to catch: …", or nothing.
std::string impossible_faults_text(const Faults& faults);

}  // namespace gallows
