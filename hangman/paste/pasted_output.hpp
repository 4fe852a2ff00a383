// An output that was copied from a console holds more than the program printed, or less. It is read
// by what is known of it, which is the input, and not by what consoles are known to add.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "reference/rules.hpp"

namespace gallows {

/// The last run in an output, without the echo of the input.
struct Paste {
  /// From its first heading to its last outcome.
  std::string answers;
  /// What stands around those. Earlier runs are in `before`.
  std::string before = {};
  std::string after = {};
  /// A sentence for each thing that was changed or left out.
  std::vector<std::string> remarks = {};
  bool has_echo = false;
  /// The echo shows that the start of the run is there.
  bool has_start = false;
};

Paste read_paste(std::string_view output, const Rounds& input);

// A console shows what is typed among what the program prints.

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
