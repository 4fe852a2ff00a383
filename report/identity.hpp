// Hashes of what a run was given. They show that its shards belong together, and that an earlier
// mark still stands.
#pragma once

#include <string>
#include <vector>

#include "grading/export.hpp"
#include "judging/submissions.hpp"
#include "report/runs/hangman.hpp"
#include "support/sha256.hpp"
#include "task/files/task_files.hpp"
#include "task/test.hpp"

namespace gallows {

/// A hash of the inputs, one after another.
std::string inputs_sha256(const std::vector<TestCase>& tests);

/// A hash of all that decides a comparison. `contents` has been given the files that it read.
std::string identity_of(const ComparisonRun& run, Sha256 contents);

/// A hash of the conditions that any program is judged under.
std::string identity_of(const std::vector<TestCase>& tests, const RunLimits& limits,
                        const std::string& other_options);

/// A hash of those conditions, and of the programs or the people that are judged.
std::string identity_of(const std::vector<Submission>& submissions, const std::string& conditions);
std::string identity_of(const std::vector<Person>& people, const std::string& conditions);

/// For a user's task: all that decides whether an output is right.
std::string identity_of(const TaskFiles& task);

}  // namespace gallows
