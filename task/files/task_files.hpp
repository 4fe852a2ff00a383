// A task that a user brings, as its files state it. Nothing is built or run here.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "task/data/layout.hpp"
#include "task/files/comparison.hpp"
#include "task/files/jury_source.hpp"

namespace gallows {

/// What the user gives. An empty path is not given.
struct TaskRequest {
  std::string task = {};
  /// These replace the task's own tests.
  std::string tests = {};
  std::string reference = {};
  std::string generator = {};
  std::string validator = {};
  std::string checker = {};
  Whitespace whitespace = Whitespace::trailing;
  std::optional<double> float_tolerance = {};
  Encoding encoding = {};
};

struct ValidatorSource {
  JurySource source;
  /// A package may hold each group of tests to other limits. An input is legal if it suits one.
  std::vector<Words> argument_lists = {{}};
};

/// How a package turns the time of its slowest accepted run into a time limit.
struct TimeRule {
  double multiplier = 5;
  /// The limit is a multiple of this many seconds.
  double resolution = 1;
};

struct TaskFiles {
  std::string title = {};
  std::vector<TestCase> tests = {};
  /// Empty unless a package gives points. Then each test names its group, if it has one.
  Groups groups = {};

  bool is_kattis = false;
  /// If there are no checkers. In a Kattis package, each test's `checker_arguments` say it.
  TokenComparison comparison = {};
  /// It outranks what those arguments say.
  std::optional<double> float_tolerance = {};
  /// Those of a test that is not the package's own.
  Words checker_arguments = {};
  /// A Kattis package's own are called in its convention, and any other in testlib's.
  std::vector<JurySource> checkers = {};

  /// Right solutions. One that the user names comes first.
  std::vector<JurySource> solutions = {};
  /// Those of a package's submissions that can be run, whatever their verdict.
  std::vector<JurySource> submissions = {};
  std::optional<JurySource> generator = {};
  std::vector<ValidatorSource> validators = {};

  StatedLimits limits = {};
  std::optional<double> output_mib = {};
  std::optional<TimeRule> time_rule = {};
  /// The package's own tests, if others have replaced them. Its time limit is derived from these.
  std::vector<TestCase> timed_tests = {};

  /// Each file on disk that was read, or may be.
  std::vector<std::string> paths = {};

  TokenComparison comparison_for(const Words& flags) const;
};

/// `warn` is told of each part that is not used. Throws Error for a task that is damaged, or that
/// Gallows cannot judge.
TaskFiles read_task(const TaskRequest& request, const Sink& warn);

}  // namespace gallows
