// The YAML files of a Kattis package, in the versions legacy, 2023-07 and 2025-09.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "task/files/task_files.hpp"

namespace gallows {

struct ProblemYaml {
  std::string title = {};
  bool is_legacy = true;
  bool is_scoring = false;
  /// Only a legacy package says so. A later one has a checker if it has the folder.
  bool has_checker = false;
  Words checker_arguments = {};
  /// Such as "is interactive"; empty if Gallows can judge the problem.
  std::string obstacle = {};
  StatedLimits limits = {};
  std::optional<double> output_mib = {};
  TimeRule time_rule = {};
  Constants constants = {};
};

/// Throws Error if it is damaged.
ProblemYaml parse_problem_yaml(const std::string& text);

/// How the results in a folder of tests make its score.
enum class Aggregation : std::uint8_t { all_or_nothing, sum, average };

/// What holds for a folder of tests, or for one test.
struct GroupSettings {
  Words checker_arguments = {};
  /// By the name of a validator. Those under the empty name are for all.
  std::map<std::string, Words> validator_arguments = {};
  bool gives_arguments_to_solutions = false;

  /// Legacy: the points of each test that passes, and whether the first failure ends the folder.
  double points_of_a_test = 1;
  bool breaks_on_failure = true;
  /// Legacy: Gallows cannot work out the score as the package asks.
  bool has_own_grader = false;
  /// In the later versions, these three are not inherited.
  std::optional<Aggregation> aggregation = {};
  std::optional<double> most_points = {};
  /// The folders, from `data/`, that must be passed too.
  Words required = {};
};

/// The settings of testdata.yaml or test_group.yaml, over those that are inherited. Throws Error if
/// it is damaged.
GroupSettings parse_group_yaml(const std::string& text, GroupSettings inherited, bool is_legacy);

}  // namespace gallows
