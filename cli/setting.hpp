// What the commands that set a contest share: suite, statement and package.
#pragma once

#include "cli/arguments.hpp"
#include "package/problem.hpp"
#include "task/data/layout.hpp"

namespace gallows::cli {

/// --scored and --points.
Options scoring_options();

/// Whether --scored is given. Throws UsageError if --points is typed without it.
bool is_scored(const Arguments& arguments);

/// The groups, with the points of --points if that is given.
Groups with_points(Groups groups, const Arguments& arguments);

/// --name and --language.
Options statement_options();

/// The problem that the options describe, with no tests and no groups yet.
Problem problem_from(const Arguments& arguments, const DataSet& own);

}  // namespace gallows::cli
