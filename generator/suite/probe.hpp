#pragma once

#include <cstddef>

#include "reference/faults/fault.hpp"
#include "reference/rules.hpp"

namespace gallows {

/// What a console takes in one paste.
inline constexpr std::size_t max_probe_bytes = 4096;

/// One short, legal input, on which as many faults as possible each give an output of their own.
Rounds probe_rounds(const Rules& rules);

/// For a program that passes the probe.
struct FollowUp {
  Rounds rounds;
  /// The faults that it catches, and that the probe is too short to.
  Faults catches;
};

/// One legal input: what catches the rest of the catalogue, and then rounds of every family.
FollowUp follow_up(const Rounds& probe, const Rules& rules);

/// Short rounds that differ from each other in as many ways as their bytes allow, the most unlike
/// first. They are for the mistakes that nobody has listed.
Rounds varied_rounds(const Rules& rules, std::size_t count);

}  // namespace gallows
