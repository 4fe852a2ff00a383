// The folder `data` of a Kattis package.
#pragma once

#include <vector>

#include "package/problem.hpp"
#include "support/zip.hpp"

namespace gallows {

enum class KattisVersion : std::uint8_t { legacy, of_2025 };

/// The tests of each subtask that are not shown as samples; all of them, if it has no others.
std::vector<std::vector<TestCase>> secret_tests(const Problem& problem);

Files kattis_data(const Problem& problem, KattisVersion version);

}  // namespace gallows
