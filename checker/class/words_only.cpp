#include "checker/class/words_only.hpp"

#include <algorithm>

#include "checker/program/causes/phrases.hpp"

namespace gallows {

std::vector<Verdict> verdicts_named_in(std::string_view output) {
  const std::vector<Phrase> phrases = phrases_in(output);
  const auto heading = std::ranges::find_if(phrases, &Phrase::is_heading);
  std::vector<Verdict> verdicts;
  for (auto phrase = heading == phrases.end() ? phrases.begin() : heading; phrase != phrases.end();
       ++phrase) {
    if (const std::optional<Verdict> verdict = phrase->verdict) verdicts.push_back(*verdict);
  }
  return verdicts;
}

bool plays_rightly(const Runner& run, const TestCase& test, const Conditions& conditions) {
  constexpr std::uint64_t most_times_the_answer = 12;
  RunLimits limits = conditions.limits;
  limits.output_bytes = std::max(limits.output_bytes, most_times_the_answer * test.answer.size());
  const Execution execution = run(test.input, limits);
  return execution.succeeded() &&
         verdicts_named_in(execution.output.text()) == verdicts_named_in(test.answer.text());
}

}  // namespace gallows
