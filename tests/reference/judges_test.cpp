#include <algorithm>

#include "generator/random.hpp"
#include "reference/answer.hpp"
#include "reference/bitmask_judge.hpp"
#include "reference/game.hpp"
#include "reference/reference_judge.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

/// The verdict, which every judge must give.
Verdict verdict_of(const Round& round, int strokes) {
  const Verdict verdict = reference_verdict(round.word, round.guesses, strokes);
  EXPECT_EQ(bitmask_verdict(round.word, round.guesses, strokes), verdict) << round;
  EXPECT_TRUE(answer_text({round}, strokes).ends_with(std::string(sentence(verdict)) + '\n'));
  return verdict;
}

TEST(Judges, FollowTheRulesAtTheirEdges) {
  using enum Verdict;
  const std::vector<std::tuple<std::string, std::string, Verdict>> cases{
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
  for (const auto& [word, guesses, verdict] : cases) {
    EXPECT_EQ(verdict_of({1, word, guesses}, 7), verdict) << word << " / " << guesses;
  }
}

RC_GTEST_PROP(Judges, AgreeForEveryNumberOfStrokes, ()) {
  const Rounds rounds = arbitrary::rounds();
  for (int strokes = 1; strokes <= max_strokes; ++strokes) {
    const std::string right = answer_text(rounds, strokes, round_by_round(reference_verdict));
    RC_ASSERT(answer_text(rounds, strokes) == right);
    RC_ASSERT(answer_text(rounds, strokes, round_by_round(bitmask_verdict)) == right);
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
  RC_ASSERT(verdict_of(renamed, strokes) == verdict_of(round, strokes));
}

RC_GTEST_PROP(Judges, IgnoreTheOrderOfTheWord, (const std::string& seed)) {
  const Round round = arbitrary::round();
  const int strokes = arbitrary::strokes();
  Round reordered = round;
  Random(seed).shuffle(reordered.word);
  RC_ASSERT(verdict_of(reordered, strokes) == verdict_of(round, strokes));
}

RC_GTEST_PROP(Judges, ChargeNothingForARepeatedGuess, ()) {
  const Round round = arbitrary::round();
  const int strokes = arbitrary::strokes();
  const std::size_t first = arbitrary::index(round.guesses.size());
  Round repeated = round;
  repeated.guesses.insert(arbitrary::between(first + 1, round.guesses.size()), 1,
                          round.guesses[first]);
  RC_ASSERT(verdict_of(repeated, strokes) == verdict_of(round, strokes));
}

RC_GTEST_PROP(Judges, IgnoreGuessesAfterTheDecision, ()) {
  Round round = arbitrary::round();
  const int strokes = arbitrary::strokes();
  round.guesses += alphabet;
  Round cut{1, round.word, ""};
  for (Game game(round.word, strokes); !game.over(); game.play(cut.guesses.back())) {
    cut.guesses += round.guesses[cut.guesses.size()];
  }
  RC_ASSERT(verdict_of(cut, strokes) != Verdict::chicken);
  RC_ASSERT(verdict_of(cut, strokes) == verdict_of(round, strokes));
}

}  // namespace
}  // namespace gallows
