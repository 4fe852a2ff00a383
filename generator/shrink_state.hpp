#pragma once

#include <cstddef>
#include <functional>
#include <unordered_set>
#include <vector>

#include "reference/rules.hpp"

namespace gallows {

/// A round, some number of times in a row. A thousand equal rounds of filler are one streak, so
/// every step of shrinking treats them at once.
struct Streak {
  Round round;
  std::size_t times = 1;
};

using Streaks = std::vector<Streak>;

Rounds expanded(const Streaks& streaks);

/// The simplest failing input so far, and the only way to replace it.
class ShrinkState {
 public:
  ShrinkState(const Rounds& failing, std::function<bool(const Rounds&)> fails, std::size_t budget,
              std::function<bool()> out_of_time);

  const Streaks& best() const { return best_; }
  std::size_t size() const;

  /// Keeps the candidate if it is simpler than the best and still fails.
  bool attempt(Streaks candidate);

  /// Attempts a copy of the best, as changed by `edit`.
  template <class Edit>
  bool attempt_edit(Edit edit) {
    if (exhausted_) return false;
    Streaks candidate = best_;
    edit(candidate);
    return attempt(std::move(candidate));
  }

  std::size_t improvements() const { return improvements_; }
  bool exhausted() const { return exhausted_; }

 private:
  Streaks best_;
  std::function<bool(const Rounds&)> fails_;
  std::size_t budget_;
  std::function<bool()> out_of_time_;
  std::unordered_set<std::size_t> tried_;
  std::size_t improvements_ = 0;
  bool exhausted_ = false;
};

/// `size` rounds, from the one at `first`.
Streaks slice(const Streaks& streaks, std::size_t first, std::size_t size);

}  // namespace gallows
