// Tests, and the groups that they are scored in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/blob.hpp"

namespace gallows {

/// A legal input with its answer.
struct TestCase {
  std::string name;
  std::string description;
  Blob input;
  Blob answer;
  /// The name of its group, if it is scored.
  std::string group = {};
  /// False if the task cannot answer it, so that only a crash or a broken limit fails it.
  bool has_answer = true;
  /// Whether it is a sample, where a package says so. Otherwise its name tells.
  std::optional<bool> is_stated_sample = {};
  std::vector<std::string> checker_arguments = {};
  /// How a user's generator made it; empty if none did.
  std::string recipe = {};
  /// The index of an earlier test of the task that differs only in its name and its group.
  std::optional<std::size_t> copy_of = {};
};

/// Whether the test is called "sample", or lies in a folder of that name.
bool is_called_sample(const TestCase& test);

/// Whether the test is called a sample, and is short enough for contestants to be shown it.
bool is_sample(const TestCase& test);

inline constexpr int max_points = 1'000'000;

/// Tests that are worth some points together, all or nothing.
struct Group {
  std::string name;
  int points;
  /// The task knows a group of this name, and holds its inputs to a rule.
  bool has_rule = false;
};

using Groups = std::vector<Group>;

}  // namespace gallows
