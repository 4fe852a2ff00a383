#pragma once

#include <string_view>

#include "reference/faults/fault.hpp"

namespace gallows {

/// Every fault, in the order in which reports list them.
const Faults& catalogue();

/// Throws Error for a name that is not in the catalogue.
const Fault* fault_named(std::string_view name);

}  // namespace gallows
