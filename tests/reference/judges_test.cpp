#include <algorithm>

#include "generator/random.hpp"
#include "reference/answer.hpp"
#include "reference/bitmask_judge.hpp"
#include "reference/game.hpp"
#include "reference/reference_judge.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

/// The outcome, which every judge must give.
Outcome outcome_of(const Round& round, int strokes) {
  const Outcome outcome = reference_outcome(round.word, round.guesses, strokes);
  EXPECT_EQ(bitmask_outcome(round.word, round.guesses, strokes), outcome) << round;
  EXPECT_TRUE(answer_text({round}, strokes).ends_with(std::string(sentence(outcome)) + '\n'));
  return outcome;
}

TEST(Judges, FollowTheRulesAtTheirEdges) {
  using enum Outcome;
  const std::vector<std::tuple<std::string, std::string, Outcome>> cases{
      {"cheese", "chese", win},
      {"cheese", "abcdefg", chicken},
      {"cheese", "abcdefgij", lose},
      {"a", "bcdefga", win},
      {"a", "bcdefgh", lose},
      {"a", "bcdefgha", lose},
      {"a", "abcdefgh", win},
      {"a", "bbbbbbb", chicken},
      {"ab", "aaaaaaaa", chicken},
      {"z", "z", win},
      {"a", "", chicken},
      {"abcdefghijklmnopqrst", "uvwxyz", chicken}};
  for (const auto& [word, guesses, outcome] : cases) {
    EXPECT_EQ(outcome_of({1, word, guesses}, 7), outcome) << word << " / " << guesses;
  }
}

RC_GTEST_PROP(Judges, AgreeForEveryNumberOfStrokes, ()) {
  const Rounds rounds = arbitrary::rounds();
  for (int strokes = 1; strokes <= max_strokes; ++strokes) {
    const std::string right = answer_text(rounds, strokes, round_by_round(reference_outcome));
    RC_ASSERT(answer_text(rounds, strokes) == right);
    RC_ASSERT(answer_text(rounds, strokes, round_by_round(bitmask_outcome)) == right);
  }
}

RC_GTEST_PROP(Judges, IgnoreTheNamesOfLetters, (const std::string& seed)) {
  const Round round = arbitrary::round();
  const int strokes = arbitrary::strokes();
  std::string names(alphabet);
  Random(seed).shuffle(names);
  Round renamed = round;
  for (char& letter : renamed.word) letter = names[letter - 'a'];
  for (char& letter : renamed.guesses) letter = names[letter - 'a'];
  RC_ASSERT(outcome_of(renamed, strokes) == outcome_of(round, strokes));
}

RC_GTEST_PROP(Judges, IgnoreTheOrderOfTheWord, (const std::string& seed)) {
  const Round round = arbitrary::round();
  const int strokes = arbitrary::strokes();
  Round reordered = round;
  Random(seed).shuffle(reordered.word);
  RC_ASSERT(outcome_of(reordered, strokes) == outcome_of(round, strokes));
}

RC_GTEST_PROP(Judges, ChargeNothingForARepeatedGuess, ()) {
  const Round round = arbitrary::round();
  const int strokes = arbitrary::strokes();
  const std::size_t first = arbitrary::index(round.guesses.size());
  Round repeated = round;
  repeated.guesses.insert(arbitrary::between(first + 1, round.guesses.size()), 1,
                          round.guesses[first]);
  RC_ASSERT(outcome_of(repeated, strokes) == outcome_of(round, strokes));
}

RC_GTEST_PROP(Judges, IgnoreGuessesAfterTheDecision, ()) {
  Round round = arbitrary::round();
  const int strokes = arbitrary::strokes();
  round.guesses += alphabet;
  Round cut{1, round.word, ""};
  for (Game game(round.word, strokes); !game.over(); game.play(cut.guesses.back())) {
    cut.guesses += round.guesses[cut.guesses.size()];
  }
  RC_ASSERT(outcome_of(cut, strokes) != Outcome::chicken);
  RC_ASSERT(outcome_of(cut, strokes) == outcome_of(round, strokes));
}

}  // namespace
}  // namespace gallows
