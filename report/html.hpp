// Self-contained pages, from the templates in pages/. No byte of a user's text can act as markup.
#pragma once

#include <string>

#include "checker/data/audit.hpp"
#include "report/runs.hpp"

namespace gallows {

std::string html_report(const ComparisonRun& run);
std::string html_report(const DataAudit& audit);
std::string html_report(const GradingRun& run);

}  // namespace gallows
