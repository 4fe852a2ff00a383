#include "generator/suite/features.hpp"

#include <gmock/gmock.h>

#include <set>

#include "generator/generator.hpp"
#include "reference/reference_judge.hpp"
#include "reference/validator.hpp"

namespace gallows {
namespace {

constexpr auto variants = std::to_array<Rules>({{7, 80, 80},
                                                {1, 1, 1},
                                                {1, 80, 3},
                                                {3, 2, 5},
                                                {7, 19, 8},
                                                {7, 26, 26},
                                                {12, 33, 36},
                                                {25, 80, 80}});

Traits fixed_traits(const Round& round, const Rules& rules) {
  return traits_of(outline_of(round, rules.strokes), rules) & ~free_traits();
}

TEST(Outline, EndsAtTheLastGuessThatChangesTheGame) {
  const Outline lost = outline_of({12, "see", "exxysz"}, 2);
  EXPECT_EQ(std::tuple(lost.letters, lost.hidden, lost.strokes), std::tuple(2, 1, 2));
  EXPECT_EQ(std::tuple(lost.decider, lost.position), std::tuple('y', 4));
  EXPECT_TRUE(lost.repeats.misses && !lost.repeats.hits);
  EXPECT_EQ(lost.afterwards, Afterwards::overturning);

  const Outline open = outline_of({12, "see", "xeex"}, 2);
  EXPECT_EQ(std::tuple(open.decider, open.position), std::tuple('e', 2));
  EXPECT_FALSE(open.repeats.misses || open.repeats.hits);
  EXPECT_EQ(open.afterwards, Afterwards::harmless);
}

TEST(FeasibleOutlines, AreEachThatOfALegalRound) {
  Random random("outlines");
  for (const Rules& rules : variants) {
    Rounds rounds;
    for (const Outline& outline : feasible_outlines(rules)) {
      const Round& round = rounds.emplace_back(round_with(outline, rules, random));
      ASSERT_EQ(traits_of(outline_of(round, rules.strokes), rules), traits_of(outline, rules))
          << round.word << ' ' << round.guesses;
      ASSERT_EQ(reference_outcome(round.word, round.guesses, rules.strokes),
                outline.outcome(rules));
    }
    EXPECT_TRUE(validate(text_stream(input_text(rounds)), rules).legal());
  }
}

TEST(FeasibleOutlines, LeaveOutNothingThatTheGeneratorMakes) {
  for (const Rules& rules : variants) {
    std::set<Traits> feasible;
    for (const Outline& outline : feasible_outlines(rules))
      feasible.insert(traits_of(outline, rules) & ~free_traits());
    for (const Round& round : Generator({rules}).generate(10'000))
      ASSERT_TRUE(feasible.contains(fixed_traits(round, rules)))
          << round.word << ' ' << round.guesses;
  }
}

TEST(Combinations, AreCountedAndNamed) {
  const auto of = [](const Round& round) {
    Combinations seen;
    seen.add(traits_of(outline_of(round, 7), {}));
    return seen;
  };
  // Of its 11 traits, all are extreme but that no letter is hidden.
  const Combinations smallest = of({1, "a", "a"});
  EXPECT_EQ(smallest.pairs(), 11 * 10 / 2);
  EXPECT_EQ(smallest.triples(), 10 * 9 * 8 / 6);
  EXPECT_THAT(
      smallest.pairs_not_in(of({1, "b", "b"})),
      testing::AllOf(testing::SizeIs(10), testing::Contains("a win with the deciding letter a")));
}

}  // namespace
}  // namespace gallows
