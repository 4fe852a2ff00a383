#include "hangman/diagnosis/transcript.hpp"

#include <algorithm>

#include "hangman/diagnosis/phrases.hpp"
#include "reference/bitmask_judge.hpp"
#include "support/text.hpp"

namespace gallows {

std::string without_trailing_blanks(std::string_view output) {
  output = trim_end(after_utf8_bom(output));
  std::string text;
  while (!output.empty()) {
    text += trim_end(take_line(output));
    text += '\n';
  }
  return text;
}

std::vector<Section> sections_of(std::string_view output) {
  std::vector<Section> sections;
  for (const Phrase& phrase : phrases_in(output)) {
    if (phrase.is_heading()) sections.push_back({phrase.number, {}});
    if (phrase.outcome && !sections.empty()) sections.back().outcomes.push_back(*phrase.outcome);
  }
  return sections;
}

std::optional<std::vector<Outcome>> outcomes_in(std::string_view output, std::size_t rounds) {
  std::vector<Outcome> outcomes;
  for (const Phrase& phrase : phrases_in(output)) {
    if (phrase.outcome) outcomes.push_back(*phrase.outcome);
  }
  if (outcomes.size() == rounds) return outcomes;
  // Where a round has several, the first is the one that was meant.
  outcomes.clear();
  for (const Section& section : sections_of(output)) {
    if (section.outcomes.empty()) return std::nullopt;
    outcomes.push_back(section.outcomes.front());
  }
  return outcomes.size() == rounds ? std::optional(outcomes) : std::nullopt;
}

std::vector<Outcome> right_outcomes(const Rounds& rounds, int strokes) {
  std::vector<Outcome> outcomes;
  outcomes.reserve(rounds.size());
  for (const Round& round : rounds)
    outcomes.push_back(bitmask_outcome(round.word, round.guesses, strokes));
  return outcomes;
}

std::optional<std::string> without_slips(std::string_view output, const Rounds& rounds) {
  const auto outcomes = outcomes_in(output, rounds.size());
  if (!outcomes) return std::nullopt;
  std::string text;
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    text += "Round " + std::to_string(rounds[i].number) + '\n';
    text += std::string(sentence((*outcomes)[i])) + '\n';
  }
  return text;
}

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

}  // namespace gallows
