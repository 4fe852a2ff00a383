// Describes a rule bug that nobody listed, by the shortest condition on a round's features that
// separates the rounds that a program gets wrong from the rest. The idea is that of Alhazen, in The
// Debugging Book.
#pragma once

#include <optional>
#include <string>

#include "hangman/detectors/game_evidence.hpp"
#include "reference/rules.hpp"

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

// Fresh rounds on which to watch a program.

/// A third each of ordinary rounds, short ones, and rounds near those in `near`, shuffled. Those
/// near a wrong round are the likeliest to refute a condition.
Rounds fresh_file(const Rules& rules, const std::string& seed, const Rounds& near,
                  std::size_t rounds = 3000);

}  // namespace gallows
