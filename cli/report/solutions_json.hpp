#pragma once

#include "cli/report/json.hpp"
#include "cli/report/solutions.hpp"

namespace gallows::cli {

/// The body of the JSON report.
Json grading_json(const GradingRun& run);

/// Reads a report of `test`. Throws if it is damaged.
GradingRun grading_from_json(const Json& report);

}  // namespace gallows::cli
