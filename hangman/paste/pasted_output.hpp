// An output that was copied from a console holds more than the program printed, or less. It is read
// by what is known of it, which is the input, and not by what consoles are known to add.
#pragma once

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

}  // namespace gallows
