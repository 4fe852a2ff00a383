#pragma once

#include "cli/report/json.hpp"
#include "cli/report/solutions.hpp"

namespace gallows::cli {

/// The body of the JSON report.
Json grading_json(const GradingRun& run);

}  // namespace gallows::cli
