#include "report/words/judges.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace gallows {

std::string agreement_text(const Comparison& result) {
  const std::string rounds = plural(result.rounds(), "round");
  return result.disagreements == 0
             ? "The judges agree on " + rounds
             : fmt::format("The judges disagree on {} of {}", result.disagreements, rounds);
}

std::string disagreement_text(const Comparison& result) {
  if (!result.first) return "";
  const Round& round = result.first->round;
  return fmt::format(
      "  Smallest input    {} / {} / {} / -1\n  Reference judge   {}\n  Bitmask judge     {}\n",
      round.number, round.word, round.guesses, sentence(result.first->reference),
      sentence(result.first->candidate));
}

}  // namespace gallows
