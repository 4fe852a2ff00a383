#pragma once

#include <string>

#include "generator/suite/suite.hpp"

namespace gallows::cli {

/// The files of a suite, and what its audit found.
std::string suite_text(const Suite& suite, const Rules& rules);

}  // namespace gallows::cli
