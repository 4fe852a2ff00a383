// The transitions that data covers: a grid for each move, of strokes by hidden letters.
#pragma once

#include <string>

#include "cli/report/json.hpp"
#include "cli/report/report.hpp"
#include "generator/suite/coverage.hpp"

namespace gallows::cli {

std::string grid_text(const Coverage& covered, const Rules& rules, const Palette& palette);

/// For pages/audit.html.
Json grid_view(const Coverage& covered, const Rules& rules);

}  // namespace gallows::cli
