#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "reference/faults/fault.hpp"

namespace gallows {

struct FaultEntry {
  Fault fault;
  /// Permanent: reports and scripts refer to it.
  std::string_view name;
  /// Tells a student what the mistake is.
  std::string_view sentence;
};

/// In the order of the enumeration.
std::span<const FaultEntry> catalogue();

inline const FaultEntry& entry(Fault fault) { return catalogue()[static_cast<std::size_t>(fault)]; }

std::vector<Fault> all_faults();

/// Throws Error for a name that is not in the catalogue.
Fault fault_named(std::string_view name);

}  // namespace gallows
