#pragma once

#include "reference/rules.hpp"
#include "task/shrinker.hpp"

namespace gallows {

/// Shrinks a Hangman input round by round, and letter by letter.
class RoundShrinker : public Shrinker {
 public:
  RoundShrinker(const Rules& rules, Whitespace whitespace)
      : rules_(rules), whitespace_(whitespace) {}

  std::optional<Blob> failing_part(const Blob& input, const Retry& retry) const override;
  std::optional<ShrunkInput> guess(const Run& failure, const Retry& retry) const override;
  ShrunkInput shrink(const TestCase& test, const Retry& retry,
                     std::size_t most_runs) const override;
  std::optional<ShrunkInput> shrink_by_causes(const Blob& input, Verdict verdict,
                                              const Causes& causes) const override;
  std::vector<Blob> neighbours(const Blob& input) const override;

 private:
  Rules rules_;
  Whitespace whitespace_;
};

}  // namespace gallows
