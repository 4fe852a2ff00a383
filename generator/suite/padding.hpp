// Rounds that go at the end of a file, to give the whole of it a size at which programs break.
// There are none if the limits leave no room for them.
#pragma once

#include "generator/suite/scenes.hpp"

namespace gallows {

/// The input ends `overhang` bytes past an edge that all buffers of up to 64 KiB share, so that the
/// closing -1 lies on it or across it.
Scene pad_input(const Rounds& file, const Rules& rules, std::size_t overhang);

/// The answer ends on such an edge.
Scene pad_answer(const Rounds& file, const Rules& rules);

/// The number of rounds is a power of two.
Scene pad_count(const Rounds& file, const Rules& rules);

}  // namespace gallows
