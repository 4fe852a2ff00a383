#pragma once

#include <optional>

#include "checker/program/causes/evidence.hpp"

namespace gallows {

/// An input that the program passes, and that differs from the failing one as little as a few runs
/// can find. Nothing if it fails them all.
std::optional<Rounds> nearest_passing(Evidence& evidence);

}  // namespace gallows
