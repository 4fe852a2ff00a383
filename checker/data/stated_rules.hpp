// Hangman's rules, as a manifest, a report, a package or the user states them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "reference/rules.hpp"
#include "task/data/layout.hpp"

namespace gallows {

/// The keys "strokes" and "limits", which manifests and reports share.
Json rules_json(const Rules& rules);
Rules rules_from_json(const Json& object);

/// A package has no manifest. The comment of its zip records its rules.
std::string package_comment(std::string_view format, const Rules& rules);

/// The rules that a user has stated.
struct GivenRules {
  std::optional<int> strokes;
  std::optional<std::size_t> max_word;
  std::optional<std::size_t> max_guesses;
  std::optional<std::size_t> max_rounds;

  /// What is left unsaid comes from `base`.
  Rules over(const Rules& base) const;
};

/// The rules that a test's manifest or package states, if it has either.
std::optional<Rules> stated_rules(const TestFiles& test);

/// The rules that are given, over those that the data states. Throws Error if it states several.
Rules rules_of(const DataSet& data, const GivenRules& given);

}  // namespace gallows
