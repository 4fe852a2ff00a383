#include "checker/program/causes/transcript.hpp"

#include "checker/program/causes/phrases.hpp"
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
    if (phrase.verdict && !sections.empty()) sections.back().verdicts.push_back(*phrase.verdict);
  }
  return sections;
}

std::optional<std::vector<Verdict>> verdicts_in(std::string_view output, std::size_t rounds) {
  std::vector<Verdict> verdicts;
  for (const Phrase& phrase : phrases_in(output)) {
    if (phrase.verdict) verdicts.push_back(*phrase.verdict);
  }
  if (verdicts.size() == rounds) return verdicts;
  // Where a round has several, the first is the one that was meant.
  verdicts.clear();
  for (const Section& section : sections_of(output)) {
    if (section.verdicts.empty()) return std::nullopt;
    verdicts.push_back(section.verdicts.front());
  }
  return verdicts.size() == rounds ? std::optional(verdicts) : std::nullopt;
}

std::vector<Verdict> right_verdicts(const Rounds& rounds, int strokes) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(rounds.size());
  for (const Round& round : rounds)
    verdicts.push_back(bitmask_verdict(round.word, round.guesses, strokes));
  return verdicts;
}

std::optional<std::string> without_slips(std::string_view output, const Rounds& rounds) {
  const auto verdicts = verdicts_in(output, rounds.size());
  if (!verdicts) return std::nullopt;
  std::string text;
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    text += "Round " + std::to_string(rounds[i].number) + '\n';
    text += std::string(sentence((*verdicts)[i])) + '\n';
  }
  return text;
}

}  // namespace gallows
