#include "hangman/diagnosis/fault_causes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference/faults/catalogue.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

CauseKind kind_of(const Fault& fault) {
  if (fault.changes_play()) return CauseKind::rule;
  const Printing printing = behaviour_with({&fault}).printing;
  const bool misreads_the_end =
      printing.answers_terminator || printing.stops_when_number_falls || printing.most_rounds == 1;
  return misreads_the_end ? CauseKind::reading : CauseKind::output;
}

bool charges_for_repeats(const Fault& fault) {
  const Guessing guessing = behaviour_with({&fault}).guessing;
  return guessing.repeated_hit.draws != Draws::nothing ||
         guessing.repeated_miss.draws != Draws::nothing;
}

}  // namespace

Cause cause_of(const Fault& fault) {
  std::string message(fault.sentence);
  message[0] = static_cast<char>(std::toupper(message[0]));
  if (charges_for_repeats(fault)) {
    // A student whose program was accepted elsewhere will doubt the outcome.
    message += " Other judges may accept this mistake.";
  }
  return {.kind = kind_of(fault), .message = message, .fault = std::string(fault.name)};
}

Cause other_strokes_cause(int played, int right) {
  if (played > max_strokes)
    return {CauseKind::rule, fmt::format("It never loses a round, though {} strokes do.", right)};
  return {CauseKind::rule,
          fmt::format("It plays by {}{}, not by {}.", played == Rules{}.strokes ? "the usual " : "",
                      plural(static_cast<std::uint64_t>(played), "stroke"), right)};
}

Faults faults_in(const Causes& causes) {
  Faults faults;
  for (const Cause& cause : causes) {
    if (!cause.fault.empty()) faults.push_back(fault_named(cause.fault));
  }
  std::ranges::sort(faults);
  return faults;
}

}  // namespace gallows
