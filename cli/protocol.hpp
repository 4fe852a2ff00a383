// `check` and `validate` as a judge calls them. The words on the command line are then partly the
// judge's, and every outcome, a usage error included, is told in the judge's terms.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace gallows::cli {

Option protocol_option(std::vector<std::string> protocols);

/// The exit status, or nothing if the words do not call for one of the command's protocols.
std::optional<int> serve_judge(const Command& command, const std::vector<std::string>& words);

}  // namespace gallows::cli
