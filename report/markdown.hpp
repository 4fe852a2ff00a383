#pragma once

#include <string>

#include "report/runs.hpp"

namespace gallows {

/// For a CI job's summary. All of the user's text stands in a code block.
std::string markdown_report(const SolutionsRun& run);

/// What stands in its place until the run has ended.
std::string unfinished_markdown_report(const SolutionsRun& run);

}  // namespace gallows
