// The forms of a report, other than text for a terminal.
#pragma once

#include <string>

#include "checker/data/audit.hpp"
#include "checker/output/check.hpp"
#include "explain/audit/task_audit.hpp"
#include "report/runs/hangman.hpp"
#include "report/runs/programs.hpp"

namespace gallows {

// Reports for scripts. docs/reports.md lists the keys, each of which is permanent.

std::string json_report(const CheckRun& run);
std::string json_report(const ComparisonRun& run);
std::string json_report(const ValidationRun& run);
std::string json_report(const DataAudit& audit);
std::string json_report(const TaskAudit& audit);
std::string json_report(const SolutionsRun& run);

// Reports for a CI system: well-formed XML, whatever bytes a user's text holds.

std::string junit_report(const ComparisonRun& run);
std::string junit_report(const DataAudit& audit);
std::string junit_report(const TaskAudit& audit);
std::string junit_report(const SolutionsRun& run);
std::string junit_report(const ClassRun& run);

// Reports as pages, from the templates in pages/.

std::string html_report(const ComparisonRun& run);
std::string html_report(const DataAudit& audit);
std::string html_report(const TaskAudit& audit);
std::string html_report(const SolutionsRun& run);

/// For a CI job's summary. All of the user's text stands in a code block.
std::string markdown_report(const SolutionsRun& run);

/// What stands in its place until the run has ended.
std::string unfinished_markdown_report(const SolutionsRun& run);

}  // namespace gallows
