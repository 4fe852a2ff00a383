// Reports for scripts. docs/commands.md lists the keys, each of which is permanent.
#pragma once

#include <string>

#include "checker/data/audit.hpp"
#include "checker/output/check.hpp"
#include "report/runs.hpp"

namespace gallows {

std::string json_report(const CheckRun& run);
std::string json_report(const ComparisonRun& run);
std::string json_report(const ValidationRun& run);
std::string json_report(const DataAudit& audit);
std::string json_report(const SolutionsRun& run);

}  // namespace gallows
