// What is said of a suite, of its rules and of the faults that it catches.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/suite/suite.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// What it catches and covers, and what it cannot, in a few lines.
std::string suite_summary(const Suite& suite, const Rules& rules);

/// A warning for each limit that the suite stops short of.
std::vector<std::string> capped_suite_lines(const Rules& rules);

/// "7 strokes; up to 80 letters, …".
std::string rules_text(const Rules& rules);

std::vector<std::string> fault_names(const Faults& faults);

/// "The limits make 2 faults impossible to catch: …", or nothing.
std::string impossible_faults_text(const Faults& faults);

}  // namespace gallows
