#pragma once

#include "cli/report/comparison.hpp"
#include "cli/report/json.hpp"

namespace gallows::cli {

/// The body of the JSON report.
Json comparison_json(const ComparisonRun& run);

/// Throws if the report is damaged.
ComparisonRun comparison_from_json(const Json& report);

}  // namespace gallows::cli
