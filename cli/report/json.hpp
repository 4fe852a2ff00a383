// What several JSON reports share.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "cli/report/shards.hpp"
#include "reference/validator.hpp"
#include "support/text.hpp"

namespace gallows::cli {

using Json = nlohmann::ordered_json;

/// A whole report: the keys that every report has, and then those of `body`.
std::string json_report(std::string_view command, const Json& body);

/// Throws Error for a report in a format that this release does not know.
void require_known_version(const Json& report);

/// Throws Error unless the key holds a whole number in the range.
std::uint64_t integer_at(const Json& object, const std::string& key, std::uint64_t low = 0,
                         std::uint64_t high = UINT64_MAX);

/// The enumerator with this name. Throws Error if there is none.
template <class Enum, class Names>
Enum named(const std::string& name, const Names& names) {
  const auto* const found = std::ranges::find(names, name);
  if (found == names.end()) throw Error("there is no verdict " + quote(name));
  return static_cast<Enum>(found - names.begin());
}

void add_shard(Json& body, const std::optional<ShardLabel>& label);

/// A whole run is its own only shard.
ShardLabel shard_from_json(const Json& report);

/// The keys "strokes" and "limits".
Json rules_json(const Rules& rules);
Rules rules_from_json(const Json& object);

Json validation_json(const std::string& path, const Validation& validation,
                     const std::string& error);
Json verdicts_json(const std::array<std::uint64_t, 3>& counts);

}  // namespace gallows::cli
