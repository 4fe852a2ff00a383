// The groups of a scored contest, and the rule that the rounds of each keep to.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "reference/batch.hpp"
#include "reference/flaws.hpp"
#include "reference/rules.hpp"

namespace gallows {

struct GroupRule {
  std::string_view name;
  int usual_points;
  /// Its rounds are numbered 1, 2, 3 and so on, and keep to `small_group_limits`.
  bool is_small;
  bool may_repeat;
  /// Guesses may follow the one that wins or loses.
  bool may_go_on;
};

inline constexpr Rules small_group_limits{Rules{}.strokes, 19, 19, 1000};

inline constexpr std::array<GroupRule, 4> group_rules{{{"basics", 40, true, false, false},
                                                       {"repeats", 20, true, true, false},
                                                       {"endings", 20, true, false, true},
                                                       {"full", 20, false, true, true}}};

/// Null if there is none.
const GroupRule* group_rule_named(std::string_view name);

/// How a round breaks the rule, if it does, where `index` rounds stand before it in a clean file.
std::optional<Flaw> breach_of(const GroupRule& rule, const RoundView& round, std::uint64_t index,
                              int strokes);

}  // namespace gallows
