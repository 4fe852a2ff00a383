// Real words, and the order in which a person tries letters.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "generator/random.hpp"

namespace gallows {

std::span<const std::string_view> english_words();

/// The alphabet, with common letters mostly before rare ones.
std::string plausible_order(Random& random);

}  // namespace gallows
