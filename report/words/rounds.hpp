// What is said of Hangman's rules and faults.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/faults/catalogue.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// "7 strokes; up to 80 letters, …".
std::string rules_text(const Rules& rules);

std::vector<std::string> fault_names(const Faults& faults);

/// "The limits make 2 faults impossible to catch: …", or nothing.
std::string impossible_faults_text(const Faults& faults);

}  // namespace gallows
