// The four groups of Hangman's scored suite.
#pragma once

#include <string>
#include <vector>

#include "generator/suite/topics.hpp"
#include "reference/groups.hpp"
#include "task/test.hpp"

namespace gallows {

/// The rule that a group's inputs keep to; null for a group of a user's own.
const GroupRule* rule_of(const Group& group);

/// A group for each rule, with its usual points.
Groups usual_groups();

/// The one test of a small group. The topics are those for `small_group_limits`, or for lower ones.
Rounds group_file(const GroupRule& rule, const std::vector<Topic>& topics, const Rules& rules);

}  // namespace gallows
