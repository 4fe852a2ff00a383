// The problem's statement, with its real limits.
#pragma once

#include <string>

#include "package/problem.hpp"

namespace gallows {

/// Without the sample, which the judge adds.
std::string latex_statement(const Problem& problem);

std::string markdown_statement(const Problem& problem);
std::string html_statement(const Problem& problem);

}  // namespace gallows
