// Stands in for the file that each package generates, so that its programs build here too.
#pragma once

#include "reference/faults/behaviour.hpp"
#include "reference/rules.hpp"

namespace gallows::settings {

inline constexpr Rules rules = {7, 80, 80, 100000};
inline constexpr const char* protocol = "testlib";
inline void make_mistake(Behaviour& behaviour) { behaviour.ending.extra_strokes = 1; }

}  // namespace gallows::settings
