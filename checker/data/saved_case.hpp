// Test data, written to a folder.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "checker/data/manifest.hpp"
#include "generator/suite/suite.hpp"

namespace gallows {

/// Writes the tests and their manifest in place of the suite that `old` describes. A file is the
/// old suite's only while it is unchanged; if another is in the way, this throws Error.
void write_suite(const std::filesystem::path& folder, const std::vector<TestCase>& tests,
                 Manifest manifest, const std::optional<Manifest>& old);

/// Keeps an input that a program failed, with its answer, and returns its path. The name comes from
/// the contents, so a case never replaces another.
std::filesystem::path save_case(const std::filesystem::path& folder, const Rounds& rounds,
                                const Rules& rules);

}  // namespace gallows
