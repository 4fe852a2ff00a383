// A generator's source, with something put before it that takes over its random numbers.
#pragma once

#include <vector>

#include "task/files/jury_source.hpp"

namespace gallows {

struct HookedSource {
  JurySource source;
  Words compiler_flags = {};
};

/// The ways to build a generator, from the one that tells most of its draws. The last that is given
/// works if the generator itself does.
std::vector<HookedSource> ways_to_build(const JurySource& generator);

}  // namespace gallows
