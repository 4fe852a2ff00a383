// What the commands that run programs, or ship them, share.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "hangman/hangman.hpp"
#include "judging/search.hpp"
#include "judging/submissions.hpp"
#include "report/runs/programs.hpp"
#include "sandbox/compiler.hpp"
#include "task/data/layout.hpp"

namespace gallows::cli {

Option tests_option();

/// --time-limit, with this default, and --memory-limit.
Options run_limit_options(double usual_seconds);

/// The limits that are given, or else those that the user's own data states.
RunLimits run_limits(const Arguments& arguments, const DataSet& own);

/// The options that a verdict depends on: the limits, and --whitespace.
Options judging_options();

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

/// A sandbox that hides the data, the config file, the solutions and the user's own folders.
Sandbox open_sandbox(const Arguments& arguments, const DataSet& own);

/// The one program that a search is made on.
Submission only_submission(const Arguments& arguments);

/// --seed for a search, and its value. A secret seed gives way to its hash, so that the report can
/// say how to repeat the search.
Option search_seed_option();
std::string search_seed(const Arguments& arguments);

Checks checks(const Arguments& arguments);

/// With --save, keeps an input that a program failed, and says where.
void save_if_asked(const Arguments& arguments, const std::string& failing, const Rules& rules);
void save_if_asked(const Arguments& arguments, const SolutionResult& solution, const Rules& rules);

/// A hash of all that decides a verdict, but for the program and its compiler.
std::string conditions_hash(const Arguments& arguments, const Hangman& task,
                            const RunLimits& limits);

/// Adds which tests the programs are judged on.
void record_tests(const Arguments& arguments, const std::vector<TestCase>& tests,
                  Circumstances& circumstances);

/// The task, with the tests that `chosen_tests` gave.
Hangman hangman_with(const Arguments& arguments, const Rules& rules, std::vector<TestCase> tests);

/// --seconds, with this default, and --runs.
Options budget_options(const char* usual_seconds);
SearchBudget search_budget(const Arguments& arguments);

/// What a run in this sandbox is judged under. It asks the compiler of each submission for its
/// release.
Circumstances circumstances_of(const Sandbox& sandbox, const std::vector<Submission>& submissions,
                               const Hangman& task, const RunLimits& limits);

}  // namespace gallows::cli
