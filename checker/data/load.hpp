// A user's own Hangman data, as tests.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reference/rules.hpp"
#include "task/data/layout.hpp"

namespace gallows {

/// A user's tests, each in its clean form and kept on disk; `note` is told of what was cleaned.
/// Nobody is graded on doubtful data: this throws Error if any of it cannot be read, an input stays
/// illegal, or an answer is wrong.
std::vector<TestCase> load_tests(const DataSet& data, const Rules& rules, const Sink& note);

/// Whether a manifest, or its folders, sort the tests into groups. `tests` are those of `data`.
bool has_groups(const DataSet& data, const std::vector<TestCase>& tests);

/// Gives each test its group: the manifest's, or else the folder that holds it, or else one of its
/// own. Groups that no manifest gives points to share 100, and a sample is in none of those. Throws
/// Error if a test breaks its group's rule.
Groups assign_groups(const DataSet& data, std::vector<TestCase>& tests, const Rules& rules);

}  // namespace gallows
