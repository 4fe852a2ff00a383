// A config file: `name = value` lines for every command, and then a section for each that needs
// more.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace gallows::cli {

/// The values of options, by their names. A switch that is turned off has none.
using OptionValues = std::map<std::string, std::vector<std::string>>;

/// What the file gives to this command. Throws Error for any line that no command could use.
OptionValues read_config(const std::string& path, const Command& command);

}  // namespace gallows::cli
