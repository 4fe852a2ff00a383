// How good the tests of a user's task are.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judging/deadline.hpp"
#include "judging/testing.hpp"
#include "task/user/user_task.hpp"

namespace gallows {

/// A generated input on which a program is wrong.
struct Exposure {
  ShownInput input;
  std::string expected;
  std::string got;
  Verdict verdict = Verdict::wa;
};

struct AuditedSubmission {
  enum class Standing : std::uint8_t { as_expected, unexpected, unfinished, not_checked };

  std::string path;
  /// Such as `wrong_answer`; empty for a reference that the user names.
  std::string folder;
  Standing standing = Standing::unfinished;
  /// That of the test which decides its standing, if one does.
  Verdict verdict = Verdict::ac;
  std::vector<std::string> failed_tests = {};
  std::size_t tests_run = 0;
  double seconds = 0;
  /// Why it could not be judged; most often nothing.
  std::string trouble = {};
  /// For one that passes the tests.
  std::optional<Exposure> exposure = {};

  bool should_pass() const { return folder.empty() || folder == "accepted"; }
};

/// A mutant that passes every test.
struct Survivor {
  std::string path;
  std::size_t line;
  std::string hunks;
  /// As in an Edit.
  double cost;
  /// Nothing if no input tells it from the solution.
  std::optional<Exposure> exposure = {};
};

struct MutantCounts {
  /// The edits that the table has for the solutions, and those that there was time to build.
  std::size_t edits = 0;
  std::size_t edits_built = 0;
  /// Of those that compile: a test fails it; or its trial did not come to an end.
  std::size_t caught = 0;
  std::size_t undecided = 0;
};

struct TaskAudit {
  std::string title;
  std::string seed;
  std::size_t tests = 0;

  bool has_validator = false;
  std::size_t inputs_validated = 0;
  /// Each test's name, and the objection.
  std::vector<std::pair<std::string, std::string>> illegal = {};

  std::vector<AuditedSubmission> submissions = {};
  double time_limit = 0;
  /// Empty unless it is derived.
  std::string limit_reason = {};

  std::size_t generated = 0;
  /// Generated inputs on which the task's own programs fail, or do not agree.
  std::vector<std::string> disagreements = {};

  std::size_t solutions_mutated = 0;
  MutantCounts mutants = {};
  std::vector<Survivor> survivors = {};
  /// Few generated tests, which between them catch all that has an exposure.
  std::vector<TestCase> completion = {};

  /// Whether there was time to run the right solutions on every test.
  bool has_timed_all() const;
  /// The accepted solution that takes longest, or else the reference; null if none was timed.
  const AuditedSubmission* slowest() const;
  /// Whether an accepted solution takes over half of the limit.
  bool lacks_time() const;
  std::size_t wrong_survivors() const;
  bool has_findings() const;
};

struct AuditOptions {
  const Sandbox& sandbox;
  RunLimits limits;
  /// The package states no time limit, and has a rule for one.
  bool derives_time_limit = false;
  std::string seed;
  std::size_t jobs = 1;
  /// Is told what is being done, from any thread.
  std::function<void(const std::string&)> progress;
};

TaskAudit audit_task(const UserTask& task, const AuditOptions& options, const Deadline& deadline);

}  // namespace gallows
