// What `check --explain` says.
#pragma once

#include <string>

#include "report/runs/hangman.hpp"

namespace gallows {

/// What follows the verdict. The judge's own line may be about text that is only a console's.
std::string headline(const CheckRun& run);

/// The judge's verdict, unless the output tells of a crash.
Verdict verdict_of(const CheckRun& run);

/// The causes, and then what was set apart or left out.
Causes all_causes(const Review& review);

}  // namespace gallows
