// A console shows what is typed among what the program prints.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "reference/rules.hpp"

namespace gallows {

struct Unechoed {
  std::string text;
  /// How many lines of the input were taken out.
  std::size_t lines = 0;
  /// Where in `text` the input was last typed from its start; npos if it never was.
  std::size_t last_start = std::string::npos;
  /// The echo and the program's lines cut into each other.
  bool was_tangled = false;
};

/// The lines of the output must end with LF alone.
Unechoed without_echo(std::string_view output, const Rounds& input);

}  // namespace gallows
