// Reports as pages, from the templates in pages/.
#pragma once

#include <string>

#include "checker/data/audit.hpp"
#include "report/runs.hpp"

namespace gallows {

std::string html_report(const ComparisonRun& run);
std::string html_report(const DataAudit& audit);
std::string html_report(const SolutionsRun& run);

}  // namespace gallows
