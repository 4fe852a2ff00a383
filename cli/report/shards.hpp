// How a report says that it is one share of a run.
#pragma once

#include <optional>
#include <string>

#include "support/parallel.hpp"

namespace gallows::cli {

struct ShardLabel {
  Shard shard;
  /// A hash of all that decides the result, which is the same for each shard of a run.
  std::string run;
};

/// `2/8`.
inline std::string to_text(const Shard& shard) {
  return std::to_string(shard.index) + '/' + std::to_string(shard.count);
}

/// A line for the text report of a shard; nothing for that of a whole run.
inline std::string shard_note(const std::optional<ShardLabel>& label) {
  return label ? "This is shard " + to_text(label->shard) + " only; `gallows merge` joins them.\n"
               : "";
}

}  // namespace gallows::cli
