#pragma once

#include <cstddef>

#include "reference/rules.hpp"

namespace gallows {

/// Short rounds that differ from each other in as many ways as their bytes allow, the most unlike
/// first. They are for the mistakes that nobody has listed.
Rounds varied_rounds(const Rules& rules, std::size_t count);

}  // namespace gallows
