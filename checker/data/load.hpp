#pragma once

#include <filesystem>
#include <vector>

#include "generator/suite/suite.hpp"
#include "support/source.hpp"

namespace gallows {

/// The `inputs` of a folder, in their clean form; `note` is told of what was cleaned. Nobody is
/// graded on doubtful data: this throws Error if a file stays illegal, or an answer beside one is
/// wrong.
std::vector<TestCase> load_tests(const std::filesystem::path& folder,
                                 const std::vector<std::filesystem::path>& inputs,
                                 const Rules& rules, const Sink& note);

}  // namespace gallows
