// What is said of a comparison of the two judges, in words that every form of report shares.
#pragma once

#include <string>

#include "checker/judges/compare.hpp"

namespace gallows {

/// `The judges agree on 1000 rounds`.
std::string agreement_text(const Comparison& result);

/// The round that they differ on and what each says, as indented lines; nothing if they agree.
std::string disagreement_text(const Comparison& result);

}  // namespace gallows
