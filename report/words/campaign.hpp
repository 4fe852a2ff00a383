// What is said of a fuzz campaign, in words that every form of report shares.
#pragma once

#include <string>
#include <vector>

#include "report/runs/programs.hpp"
#include "report/words/findings.hpp"

namespace gallows {

/// `12 s: 240000 inputs, 20000 a second; 45 of 50 edges`, while it runs.
std::string progress_text(const FuzzFigures& figures);

/// How to replay a finding, which engine ran, and how far it got.
std::vector<Finding> campaign_findings(const SolutionsRun& run);

}  // namespace gallows
