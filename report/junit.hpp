// Reports for a CI system: well-formed XML, whatever bytes a user's text holds.
#pragma once

#include <string>

#include "checker/data/audit.hpp"
#include "report/runs.hpp"

namespace gallows {

std::string junit_report(const ComparisonRun& run);
std::string junit_report(const DataAudit& audit);
std::string junit_report(const SolutionsRun& run);
std::string junit_report(const ClassRun& run);

}  // namespace gallows
