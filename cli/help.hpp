#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace gallows::cli {

inline constexpr std::string_view tagline =
    "judge contest programs, find their bugs, mark a class, and make test data";

inline constexpr std::string_view exit_codes =
    "0 all is well, 1 a finding, 2 the job could not be done";

/// `-o, --output FILE`.
std::string signature(const Option& option);

/// The option's help, with its choices and its default.
std::string explanation(const Option& option);

struct OptionSection {
  std::string_view heading;
  std::vector<const Option*> options;
};

/// The common options come first, and those with no heading last.
std::vector<OptionSection> option_sections(const Command& command);

std::string tool_help();
std::string command_help(const Command& command);

/// "; did you mean X?" for the nearest of `known`, or nothing if none is near.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace gallows::cli
