// The search for fixes, which `test`, `stress`, `fuzz` and `grade` make once the verdicts are
// shown.
#pragma once

#include "cli/chosen_task.hpp"
#include "cli/publish.hpp"

namespace gallows::cli {

Option fix_option();

/// For each different program, of so many in all.
double fix_seconds(const Arguments& arguments, std::size_t programs);

/// Gives a fix to each solution for which one is found, and shows it. Returns whether any was.
bool look_for_fixes(ClassRun& run, const OpenTask& open, const Arguments& arguments,
                    const Publisher& publisher);
bool look_for_fixes(SolutionsRun& run, const OpenTask& open, const Arguments& arguments,
                    const Publisher& publisher);

}  // namespace gallows::cli
