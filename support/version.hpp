#pragma once

#include <string_view>

namespace gallows {

/// The build reads the version from here.
inline constexpr std::string_view version = "2.0.0";

}  // namespace gallows
