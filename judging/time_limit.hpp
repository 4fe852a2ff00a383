// The time limit of a package that states none.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judging/jury_runs.hpp"
#include "task/user/user_task.hpp"

namespace gallows {

struct DerivedLimit {
  double seconds;
  /// "5 times the 0.31 s of a.py on secret/3, rounded up"
  std::string reason;
  /// The accepted solutions that passed, if it was the task's own tests that they ran on.
  std::vector<KnownRight> known_right;
};

/// What an accepted solution may take while the limit is not yet known.
inline constexpr double seconds_without_a_limit = 30;

DerivedLimit limit_from(const JuryRuns& slowest, const TimeRule& rule);

/// Times each accepted solution on each test, within the other `limits`. One that fails does not
/// count, and `warn` is told. Nothing if none passes.
std::optional<DerivedLimit> derive_time_limit(const UserTask& task, RunLimits limits,
                                              std::size_t jobs, const Sink& warn);

}  // namespace gallows
