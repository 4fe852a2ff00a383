// Groups of tests, each worth some points, all or nothing.
#pragma once

#include <string>
#include <vector>

#include "generator/suite/topics.hpp"
#include "reference/groups.hpp"

namespace gallows {

inline constexpr int max_points = 1'000'000;

struct Group {
  std::string name;
  int points;
  /// Null for a group of a user's own.
  const GroupRule* rule = nullptr;
};

using Groups = std::vector<Group>;

/// One for each rule, with its usual points.
Groups usual_groups();

/// The one test of a small group. The topics are those for `small_group_limits`, or for lower ones.
Rounds group_file(const GroupRule& rule, const std::vector<Topic>& topics, const Rules& rules);

}  // namespace gallows
