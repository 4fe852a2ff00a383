// An output that was copied from a console holds more than the program printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/rules.hpp"

namespace gallows {

struct TidiedOutput {
  std::string text;
  /// A sentence for each thing that was changed or left out.
  std::vector<std::string> remarks;
};

/// Without the echo of the input and the lines of an IDE, and with line ends that a judge reads.
TidiedOutput tidied(std::string_view output, const Rounds& input);

}  // namespace gallows
