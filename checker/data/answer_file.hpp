#pragma once

#include <functional>
#include <optional>
#include <string>

#include "task/data/gathering.hpp"

namespace gallows {

/// A message if `answer` does not hold the right words for a readable input. If they are right
/// for one other number of strokes, it says so.
std::optional<std::string> why_wrong(const std::function<Stream()>& open_input,
                                     const DataFile& answer, int strokes);

}  // namespace gallows
