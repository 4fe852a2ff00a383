#include "support/json.hpp"

#include <fmt/format.h>

#include "support/error.hpp"

namespace gallows {
namespace {

constexpr int format_version = 1;

}  // namespace

std::string json_document(std::string_view command, const Json& body) {
  Json document{{"version", format_version}, {"command", command}};
  document.update(body);
  return document.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

void require_known_version(const Json& document) {
  if (document.at("version") != format_version) {
    throw Error("its format version is not one that this release of Gallows knows");
  }
}

std::uint64_t integer_at(const Json& object, const std::string& key, std::uint64_t low,
                         std::uint64_t high) {
  const Json& value = object.at(key);
  if (value.is_number_unsigned()) {
    const auto number = value.get<std::uint64_t>();
    if (number >= low && number <= high) return number;
  }
  throw Error(fmt::format("\"{}\" must be a whole number from {} to {}", key, low, high));
}

}  // namespace gallows
