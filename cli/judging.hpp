// What the commands that run programs, or ship them, share.
#pragma once

#include <string>
#include <vector>

#include "checker/data/layout.hpp"
#include "checker/program/diagnostic_tests.hpp"
#include "checker/program/referee.hpp"
#include "checker/program/submissions.hpp"
#include "cli/arguments.hpp"
#include "generator/suite/suite.hpp"
#include "report/runs.hpp"
#include "sandbox/build.hpp"

namespace gallows::cli {

Option tests_option();

/// --time-limit, with this default, and --memory-limit.
Options run_limit_options(double usual_seconds);

/// Their values, over what the user's own data states.
RunLimits run_limits(const Arguments& arguments, const DataSet& own);

/// The options that a verdict depends on: the limits, and --whitespace.
Options judging_options();

/// All that it takes to run a program here.
Options running_options();

Option sanitize_option();

/// What --tests leads to; nothing without it.
DataSet own_data(const Arguments& arguments);

/// The options, over what the user's own data states.
Conditions conditions(const Arguments& arguments, const DataSet& own);

/// Those of --tests, of which it says how they were found, or else the suite.
std::vector<TestCase> chosen_tests(const Arguments& arguments, const DataSet& own,
                                   const Rules& rules, bool scored = false);

/// Hides the data, the config file, the solutions and the user's own folders.
Sandbox open_sandbox(const Arguments& arguments, const DataSet& own);

/// The one program that a search is made on.
Submission only_submission(const Arguments& arguments);

/// --seed for a search, and its value. A secret seed gives way to its hash, so that the report can
/// say how to repeat the search.
Option search_seed_option();
std::string search_seed(const Arguments& arguments);

Checks checks(const Arguments& arguments);

/// With --save, keeps an input that a program failed, and says where.
void save_if_asked(const Arguments& arguments, const Rounds& failing, const Rules& rules);
void save_if_asked(const Arguments& arguments, const SolutionResult& solution, const Rules& rules);

/// A hash of all that decides a verdict, but for the program and its compiler.
std::string conditions_hash(const Arguments& arguments, const std::vector<TestCase>& tests,
                            const Conditions& conditions);

/// Adds which tests the programs are judged on.
void record_tests(const Arguments& arguments, const std::vector<TestCase>& tests,
                  Circumstances& circumstances);

/// Those for these tests, which must outlive them.
DiagnosticTests diagnostics_for(const Arguments& arguments, const std::vector<TestCase>& tests,
                                const Rules& rules);

/// Those of a run in this sandbox. It asks the compiler of each submission for its release.
Circumstances circumstances_of(const Sandbox& sandbox, const std::vector<Submission>& submissions,
                               const Conditions& conditions);

}  // namespace gallows::cli
