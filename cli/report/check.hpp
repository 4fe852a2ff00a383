#pragma once

#include "checker/output/check.hpp"
#include "cli/report/report.hpp"

namespace gallows::cli {

Report check_report(const Check& result);

}  // namespace gallows::cli
