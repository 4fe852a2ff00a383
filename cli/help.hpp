#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace gallows::cli {

inline constexpr std::string_view tagline =
    "make test data for Hangman Judge (UVa 489), and judge outputs and programs against it";

inline constexpr std::string_view exit_codes =
    "0 all is well, 1 a finding, 2 the job could not be done";

/// `-o, --output FILE`.
std::string signature(const Option& option);

/// The option's help, with its choices and its default.
std::string explanation(const Option& option);

std::string tool_help();
std::string command_help(const Command& command);

/// "; did you mean X?" for the nearest of `known`, or nothing if none is near.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace gallows::cli
