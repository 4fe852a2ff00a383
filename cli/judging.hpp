// What the commands that run programs, or ship them, share.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "judging/search.hpp"
#include "reference/rules.hpp"
#include "sandbox/compiler.hpp"
#include "task/data/layout.hpp"

namespace gallows::cli {

Option tests_option();

/// --time-limit, with this default, and --memory-limit.
Options run_limit_options(double usual_seconds);

/// The limits that are given, or else those that the user's own data states.
RunLimits run_limits(const Arguments& arguments, const StatedLimits& stated);

/// The options that a verdict depends on: the limits, and --whitespace.
Options judging_options();

/// --output-limit, --no-sandbox and --jobs.
Options sandbox_options();

/// The options of every command that runs a program: its limits, the sandbox and the reports.
Options running_options();

Option sanitize_option();

/// What --tests leads to; nothing without it.
DataSet own_data(const Arguments& arguments);

/// The rules that are given, over those that the user's own data states.
Rules chosen_rules(const Arguments& arguments, const DataSet& own);

/// The tests of --tests, of which it says how they were found, or else the suite.
std::vector<TestCase> chosen_tests(const Arguments& arguments, const DataSet& own,
                                   const Rules& rules, bool scored = false);

/// --seed for a search, and its value. A secret seed gives way to its hash, so that the report can
/// say how to repeat the search.
Option search_seed_option();
std::string search_seed(const Arguments& arguments);

Checks checks(const Arguments& arguments);

/// --seconds, with this default, and --runs.
Options budget_options(const char* usual_seconds);
SearchBudget search_budget(const Arguments& arguments);

}  // namespace gallows::cli
