// The time and memory that a package allows.
#pragma once

#include <string>
#include <vector>

#include "checker/data/layout.hpp"

namespace gallows {

/// As `find_tests`. If the paths lead to a package, it also reads its limits, and says nothing of
/// its statement, its programs and its settings. Throws Error if the settings are damaged.
DataSet find_tests_and_limits(const std::vector<std::string>& paths, const Encoding& encoding);

}  // namespace gallows
