#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "checker/program/allowance.hpp"
#include "checker/program/causes/source_lines.hpp"
#include "checker/program/questions.hpp"
#include "checker/program/suspect.hpp"

namespace gallows {

/// What a detector is given: the evidence so far, and ways to get more. A way to run throws Error
/// when the program has used up its time.
class Inquiry {
 public:
  /// `failure` is the suspect's run on `failing`, which is as small as it could be made.
  Inquiry(const Suspect& failed, const Questions& to_ask, Rounds input, Attempt run);

  const Suspect& suspect;
  const Questions& questions;
  const SourceLines source;
  const Rounds failing;
  const Attempt failure;

  /// What earlier detectors have found.
  Causes found;
  /// The build with every check, once a detector has made it.
  Laboratory checked;

  bool has_found(CauseKind kind) const;
  /// It was stopped for sleeping or for its threads, which no experiment would explain.
  bool only_waits() const;
  const Rules& rules() const { return suspect.conditions.rules; }

  Attempt run(const Runner& runner, const Task& task);
  Attempt run(const Runner& runner, const Rounds& rounds);
  Attempt run(const Rounds& rounds) { return run(suspect.run, rounds); }

  /// For a small input on which it may hang, or print for ever: it is stopped much sooner.
  Attempt run_briefly(const Runner& runner, const Rounds& rounds);

  /// For timing it: it may go past the time limit.
  Attempt run_patiently(const Rounds& rounds);

  std::vector<Attempt> ask(const Runner& runner, const std::vector<Question>& asked);

  /// Its runs on the questions for matching.
  std::span<const Attempt> replies();

  /// Its run on the basic rounds, which only a program that is wrong throughout fails.
  const Attempt& on_basics();

 private:
  Attempt run_under(const RunLimits& limits, const Runner& runner, const Task& task);

  Allowance allowance_;
  std::vector<Attempt> replies_;
  std::optional<Attempt> on_basics_;
};

}  // namespace gallows
