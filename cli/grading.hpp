// What the commands that run programs, or ship them, share.
#pragma once

#include <string>
#include <vector>

#include "checker/program/referee.hpp"
#include "cli/arguments.hpp"
#include "generator/suite/suite.hpp"
#include "sandbox/sandbox.hpp"

namespace gallows::cli {

Option tests_option();

/// --time-limit, --memory-limit and --whitespace.
Options judging_options();

/// Those, and the rest of what it takes to run a program here.
Options running_options();

/// The inputs of --tests; none without it.
std::vector<std::filesystem::path> own_inputs(const Arguments& arguments);

/// The options, over the manifest beside the user's own inputs if there is one.
Conditions conditions(const Arguments& arguments, const std::vector<std::filesystem::path>& inputs);

/// Those of --tests, or else the suite.
std::vector<TestCase> chosen_tests(const Arguments& arguments,
                                   const std::vector<std::filesystem::path>& inputs,
                                   const Rules& rules);

/// Hides the data, the solutions and the user's own folders.
Sandbox open_sandbox(const Arguments& arguments);

}  // namespace gallows::cli
