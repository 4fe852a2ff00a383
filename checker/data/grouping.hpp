// The scored groups of a user's own data.
#pragma once

#include <vector>

#include "checker/data/layout.hpp"
#include "generator/suite/suite.hpp"

namespace gallows {

/// Whether a manifest, or its folders, sort the tests into groups. `tests` are those of `data`.
bool has_groups(const DataSet& data, const std::vector<TestCase>& tests);

/// Gives each test its group: the manifest's, or else the folder that holds it, or else one of its
/// own. Groups that no manifest gives points to share 100, and a sample is in none of those. Throws
/// Error if a test breaks its group's rule.
Groups assign_groups(const DataSet& data, std::vector<TestCase>& tests, const Rules& rules);

}  // namespace gallows
