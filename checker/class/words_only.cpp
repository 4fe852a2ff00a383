#include "checker/class/words_only.hpp"

#include <algorithm>

#include "checker/program/causes/phrases.hpp"

namespace gallows {

std::vector<Outcome> outcomes_named_in(std::string_view output) {
  const std::vector<Phrase> phrases = phrases_in(output);
  const auto heading = std::ranges::find_if(phrases, &Phrase::is_heading);
  std::vector<Outcome> outcomes;
  for (auto phrase = heading == phrases.end() ? phrases.begin() : heading; phrase != phrases.end();
       ++phrase) {
    if (const std::optional<Outcome> outcome = phrase->outcome) outcomes.push_back(*outcome);
  }
  return outcomes;
}

bool plays_rightly(const Runner& run, const TestCase& test, const Conditions& conditions) {
  constexpr std::uint64_t most_times_the_answer = 12;
  RunLimits limits = conditions.limits;
  limits.output_bytes = std::max(limits.output_bytes, most_times_the_answer * test.answer.size());
  const Execution execution = run(test.input, limits);
  return execution.succeeded() &&
         outcomes_named_in(execution.output.text()) == outcomes_named_in(test.answer.text());
}

}  // namespace gallows
