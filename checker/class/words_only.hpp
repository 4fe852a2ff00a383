// Judging by the words of the outcomes alone, which tells a slip in the format from a wrong game.
#pragma once

#include <vector>

#include "checker/program/referee.hpp"
#include "generator/suite/suite.hpp"

namespace gallows {

/// The outcomes that an output names, in order, past any prompts, spelling and layout. What comes
/// before the first round's heading is a greeting.
std::vector<Outcome> outcomes_named_in(std::string_view output);

/// Whether the program ends well and names just the right outcomes. It may print more than usual,
/// since prompts for every round add up.
bool plays_rightly(const Runner& run, const TestCase& test, const Conditions& conditions);

}  // namespace gallows
