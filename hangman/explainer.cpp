#include "hangman/explainer.hpp"

#include <algorithm>
#include <set>

#include "hangman/detectors/detectors.hpp"
#include "hangman/diagnosis/one_line.hpp"
#include "reference/explain.hpp"
#include "reference/scanner.hpp"

namespace gallows {

std::vector<Detector> RoundExplainer::detectors() const {
  return hangman_detectors(rules_, diagnostics_);
}

std::vector<Blob> RoundExplainer::plain_inputs() const {
  return {input_text(diagnostics_.basics()), input_text({{77, "a", "a"}})};
}

std::string RoundExplainer::one_line(const std::string& input) const {
  return gallows::one_line(with_runs_folded(read_rounds(text_stream(input))));
}

std::string RoundExplainer::working(const Difference& difference) const {
  if (difference.input_part.empty()) return "";
  const Round round = read_rounds(text_stream(difference.input_part)).front();
  std::string play;
  explain(round.word, round.guesses, rules_.strokes,
          [&](std::string_view line) { (play += line) += '\n'; });
  return play;
}

/// The same games do, however they are numbered.
bool RoundExplainer::gives_away(const std::string& input, const TestCase& test) const {
  constexpr std::size_t most_growth_by_numbers = 4;
  const auto is_same_game = [](const Round& a, const Round& b) {
    return a.word == b.word && a.guesses == b.guesses;
  };
  return test.input.size() <= most_growth_by_numbers * input.size() &&
         std::ranges::equal(read_rounds(test.input.open()), read_rounds(text_stream(input)),
                            is_same_game);
}

/// A few games do. Many rounds of them are worth showing only if they are all needed.
bool RoundExplainer::tells_little(const Counterexample& example) const {
  constexpr std::size_t few = 3;
  const Rounds rounds = read_rounds(text_stream(example.input.text));
  std::set<std::pair<std::string, std::string>> games;
  for (const Round& round : rounds) games.emplace(round.word, round.guesses);
  return (example.minimal ? games.size() : rounds.size()) <= few;
}

}  // namespace gallows
