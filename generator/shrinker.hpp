#pragma once

#include <cstddef>
#include <functional>

#include "reference/rules.hpp"

namespace gallows {

struct Shrunk {
  Rounds rounds;
  /// No round or letter can be dropped, and no letter or number lowered. False if the budget
  /// ran out first.
  bool minimal = false;
};

/// Makes failing rounds as simple as they go while they still fail. Rounds and lines only get
/// shorter, and never empty, so what was legal stays legal. `fails` is called at most `budget`
/// times, never twice with the same rounds, and no more once `out_of_time` says so.
Shrunk shrink(const Rounds& failing, const std::function<bool(const Rounds&)>& fails,
              std::size_t budget, const std::function<bool()>& out_of_time = nullptr);

}  // namespace gallows
