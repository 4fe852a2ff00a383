// What every JSON file of Gallows has in common. The library's header is slow to compile, so few
// files include this one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "support/error.hpp"
#include "support/stream.hpp"
#include "support/text.hpp"

namespace gallows {

using Json = nlohmann::ordered_json;

/// A whole file: the format's version, the command that wrote it, and then the keys of `body`.
std::string json_document(std::string_view command, Json body);

/// Throws if it is not JSON, is longer than `most_mib`, or is nested more deeply than any file of
/// Gallows, which would exhaust the stack.
Json parse_json(const Stream& file, std::size_t most_mib);

/// Throws Error for a file in a format that this release does not know.
void require_known_version(const Json& document);

/// Throws Error unless the key holds a whole number in the range.
std::uint64_t integer_at(const Json& object, const std::string& key, std::uint64_t low = 0,
                         std::uint64_t high = UINT64_MAX);

/// Empty for null.
std::string text_at(const Json& object, const std::string& key);

/// Null for empty text.
Json text_or_null(const std::string& text);

/// The enumerator with this name. Throws Error if there is none.
template <class Enum, class Names>
Enum named(const std::string& name, const Names& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Error(quote(name) + " is not a value that it can hold");
  return static_cast<Enum>(found - names.begin());
}

}  // namespace gallows
