// Where the seed of a run comes from, and how much of it a report may show.
#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace gallows::cli {

/// Whether the tests come from files, and not from a seed.
bool has_own_tests(const Arguments& arguments);

/// --seed, for data that anyone may make again. Its default is 1.
Option public_seed_option();

/// --seed, for secret tests. Its default is the working folder's own seed.
Option secret_seed_option();

/// The seed that was given, or else the default. The working folder's is drawn when it is first
/// needed, but never by a shard: each machine would draw another.
std::string seed(const Arguments& arguments);

/// The seed as a report may give it: only its hash, if it is GALLOWS_SEED or the folder's own.
std::string shown_seed(const Arguments& arguments);

/// Throws UsageError unless the seed is typed, or is the one that `report` shows as `shown`. A
/// report on the user's own tests shows none.
void require_same_seed(const Arguments& arguments, const std::string& shown,
                       const std::string& report);

}  // namespace gallows::cli
