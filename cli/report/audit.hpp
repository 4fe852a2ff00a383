#pragma once

#include "checker/data/audit.hpp"
#include "cli/report/report.hpp"

namespace gallows::cli {

Report audit_report(const DataAudit& audit);

}  // namespace gallows::cli
