#include <set>

#include "generator/suite/scenes.hpp"
#include "generator/suite/topics.hpp"
#include "reference/bitmask_judge.hpp"
#include "reference/letters.hpp"

namespace gallows {
namespace {

/// From the most to the least like the problem's own.
Rounds candidates(int strokes) {
  Rounds rounds{{1, "cheese", "chese"}, {1, "cheese", "abcdefg"}, {1, "cheese", "abcdefgij"}};
  for (const auto& [word, letters] :
       {std::pair<std::string, std::string>{"cheese", "ches"}, {"he", "he"}, {"e", "e"}}) {
    const std::string misses = spelled(all_letters & ~letters_of(word)).substr(0, strokes);
    const std::string one_hit = letters.substr(0, 1);
    for (const std::string& guesses : {letters, one_hit + misses.substr(1), one_hit + misses,
                                       misses, one_hit, misses.substr(0, 1)})
      rounds.push_back({1, word, guesses});
  }
  return rounds;
}

}  // namespace

Rounds sample_rounds(const Rules& rules) {
  Rounds sample;
  std::set<Outcome> shown;
  for (Round& round : candidates(rules.strokes)) {
    if (!fits(round, rules) || sample.size() == rules.max_rounds) continue;
    if (!shown.insert(bitmask_outcome(round.word, round.guesses, rules.strokes)).second) continue;
    round.number = static_cast<std::int32_t>(sample.size() + 1);
    sample.push_back(round);
  }
  return sample;
}

}  // namespace gallows
