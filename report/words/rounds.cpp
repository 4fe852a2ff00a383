#include "report/words/rounds.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace gallows {

std::string rules_text(const Rules& rules) {
  return fmt::format("{}; words of up to {}, guesses of up to {}, and files of up to {}.",
                     plural(rules.strokes, "stroke"), plural(rules.max_word, "letter"),
                     rules.max_guesses, plural(rules.max_rounds, "round"));
}

std::vector<std::string> fault_names(const Faults& faults) {
  std::vector<std::string> names;
  names.reserve(faults.size());
  for (const Fault* fault : faults) names.emplace_back(fault->name);
  return names;
}

std::string impossible_faults_text(const Faults& faults) {
  if (faults.empty()) return "";
  return fmt::format("The limits make {} impossible to catch: {}.\n",
                     plural(faults.size(), "fault"), fmt::join(fault_names(faults), ", "));
}

}  // namespace gallows
