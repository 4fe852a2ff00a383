#pragma once

#include <cstddef>

#include "reference/rules.hpp"

namespace gallows {

/// What a console takes in one paste.
inline constexpr std::size_t max_probe_bytes = 4096;

/// One short, legal input, on which as many faults as possible each give an output of their own.
Rounds probe_rounds(const Rules& rules);

}  // namespace gallows
