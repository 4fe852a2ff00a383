#pragma once

#include <optional>

#include "checker/program/causes/inquiry.hpp"

namespace gallows {

/// An input that the suspect passes, and that differs from the failing one as little as a few runs
/// can find. Nothing if it fails them all.
std::optional<Rounds> nearest_passing(Inquiry& inquiry);

}  // namespace gallows
