#pragma once

#include <filesystem>

#include "reference/rules.hpp"

namespace gallows {

/// Keeps an input that a program failed, with its answer, and returns its path. The name comes from
/// the command and the contents, so a file of that name is this case, and stays as it is.
std::filesystem::path save_case(const std::filesystem::path& folder, const std::string& command,
                                const Rounds& rounds, const Rules& rules);

}  // namespace gallows
