// Describes a rule bug that nobody listed, by the shortest condition on a round's features that
// separates the rounds that a program gets wrong from the rest. The idea is that of Alhazen, in The
// Debugging Book.
#pragma once

#include <optional>

#include "hangman/detectors/game_evidence.hpp"

namespace gallows {

struct Description {
  Cause cause;
  /// The condition accounts for every wrong outcome that was seen.
  bool complete = false;
  /// The condition is enough for a wrong outcome, and tells of the round before.
  bool looks_back = false;
};

/// From rounds within `rules`. A condition is stated only if it has held on fresh rounds that were
/// made to refute it. Nothing if the outcomes cannot be read, or too few are wrong.
std::optional<Description> describe_wrong_outcomes(GameEvidence& evidence, const Rules& rules);

}  // namespace gallows
