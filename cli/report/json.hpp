#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "reference/flaws.hpp"

namespace gallows::cli {

using Json = nlohmann::ordered_json;

inline constexpr int report_version = 1;

/// A whole report: the keys that every report has, and then those of `body`.
std::string json_report(std::string_view command, const Json& body);

Json flaws_json(const Flaws& flaws);

}  // namespace gallows::cli
