#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/supervision.hpp"

namespace gallows {

using Words = std::vector<std::string>;

struct Execution {
  Usage usage;
  std::string output;
  /// The start and the end of stderr.
  std::string errors;
};

/// Starts `command`, which is or leads to a supervisor, in `folder`, and waits for it. `variables`
/// go before the caller's environment. Throws Error if no supervisor reports.
Execution run_supervised(const Words& command, const Words& variables, const std::string& folder,
                         std::string_view input, const RunLimits& limits);

}  // namespace gallows
