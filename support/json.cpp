#include "support/json.hpp"

#include <fmt/format.h>

#include <deque>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr int format_version = 1;
constexpr int deepest = 64;

}  // namespace

std::string json_document(std::string_view command, Json body) {
  Json document{{"version", format_version}, {"command", command}};
  for (const auto& [key, value] : body.items()) document[key] = std::move(value);
  return document.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

Json parse_json(const Stream& file, std::size_t most_mib) {
  // In pieces, since a string that grows takes twice its size.
  std::deque<char> text;
  copy(file, [&](std::string_view bytes) {
    if (text.empty() && has_utf16_bom(bytes)) throw Error("it is UTF-16; save it as UTF-8");
    if (bytes.find('\0') != std::string_view::npos) throw Error("it is not text");
    text.insert(text.end(), bytes.begin(), bytes.end());
    if (text.size() > most_mib << 20)
      throw Error(fmt::format("it is larger than {} MiB", most_mib));
  });
  if (text.empty()) throw Error("it is empty");
  const auto limit_depth = [](int depth, Json::parse_event_t, const Json&) {
    if (depth > deepest) throw Error(fmt::format("it is nested more than {} deep", deepest));
    return true;
  };
  try {
    return Json::parse(text.begin(), text.end(), limit_depth);
  } catch (const Json::parse_error& error) {
    throw Error(fmt::format("it stops being JSON at byte {}", error.byte));
  }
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

std::string text_at(const Json& object, const std::string& key) {
  return object.at(key).is_null() ? "" : object.at(key).get<std::string>();
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

}  // namespace gallows
