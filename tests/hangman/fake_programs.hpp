// Programs that are functions, so that judging and explaining need no compiler.
#pragma once

#include <functional>
#include <string>

#include "hangman/hangman.hpp"
#include "judging/runs.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "reference/scanner.hpp"
#include "reference/validator.hpp"

namespace gallows {

/// Small enough for explaining a failure to take a moment.
inline constexpr Rules quick_rules{.max_rounds = 300};

inline const Hangman& quick_hangman() {
  static const Hangman task(quick_rules);
  return task;
}

inline Runnable program_that(const std::function<Execution(const Rounds&)>& runs) {
  const auto run = [runs](const Blob& input, const RunLimits&) {
    // Some experiments lay the input out otherwise.
    if (!validate(input.open(), without_limits(max_strokes)).legal())
      return Execution{{.exit_code = 1}, "", ""};
    return runs(read_rounds(input.open()));
  };
  return {.task = &quick_hangman(), .run = run};
}

inline Execution printing(std::string output) { return {{}, std::move(output), ""}; }

inline Execution running_out_of_time() { return {{.exceeded = Exceeded::cpu}, "", ""}; }

inline Execution charging_repeated_misses(const Rounds& rounds) {
  return printing(
      faulty_output(behaviour_with({fault_named("repeated-miss-is-stroke")}), 7, rounds));
}

}  // namespace gallows
