// An output that someone has pasted, against its input: round by round, and past what a console
// adds.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "checker/output/check.hpp"
#include "support/blob.hpp"
#include "task/cause.hpp"

namespace gallows {

/// A round whose lines are not those of the answer.
struct WrongRound {
  /// Its place in the input, from 0. One past the last stands for text after the last answer.
  std::size_t index;
  std::string expected;
  std::string got;
};

/// A small input that shows what is wrong.
struct Example {
  Rounds rounds;
  std::string expected;
  std::string got;
  /// The place in the input of the round that it was seen to get wrong, from 0. If there is none,
  /// `got` is what the named faults would print.
  std::optional<std::size_t> seen_at;
  /// The output ends at that round.
  bool is_unanswered = false;
};

struct Review {
  /// AC only if a judge would accept the output as it is. It is RE for a crash, and unjudged if the
  /// output is not that of a whole run.
  Verdict verdict = Verdict::ac;
  /// A judge would refuse it, but only for what may be the console's.
  bool is_every_round_right = false;
  /// Where it first goes wrong or, if no round is wrong, how many there are.
  std::string message = {};
  Causes causes = {};
  /// A sentence for each thing that was changed or left out.
  std::vector<std::string> remarks = {};
  /// The last few lines before the first heading, and the first few after the last outcome.
  std::string before = {};
  std::string after = {};
  /// The first few hundred, of `wrong_in_all`.
  std::vector<WrongRound> wrong = {};
  std::size_t wrong_in_all = 0;
  std::optional<Example> example = {};
};

/// If `is_cut_short`, the output goes on beyond what is given, so nothing is said of its end.
Review review(const Rounds& input, std::string output, int strokes, bool is_cut_short = false);

/// The review of an output that `check` has refused, in bounded memory. Of a long input, it takes
/// the stretch where the output first goes wrong.
Review explain_output(const Blob& input, const Blob& output, const Check& result, int strokes);

}  // namespace gallows
