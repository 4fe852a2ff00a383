#include "checker/judges/compare.hpp"

#include <gtest/gtest.h>

#include "reference/bitmask_judge.hpp"
#include "report/report.hpp"

namespace gallows {
namespace {

Outcome one_stroke_late(std::string_view word, std::string_view guesses, int strokes) {
  return bitmask_outcome(word, guesses, strokes + 1);
}

ComparisonRun with_broken_judge(std::size_t jobs, Shard shard = {}) {
  const Generator generator({});
  return {"rounds", compare(generated_workload(generator, 10'000),
                            {7, jobs, shard, round_by_round(one_stroke_late)})};
}

TEST(Compare, PrintsAShrunkRoundWhenAJudgeIsBroken) {
  const ComparisonRun run = with_broken_judge(1);
  EXPECT_GT(run.result.disagreements, 1000);
  const std::string text = report_of(run).text(Palette());
  EXPECT_TRUE(
      text.ends_with("  Smallest input    1 / a / bcdefgh / -1\n"
                     "  Reference judge   You lose.\n"
                     "  Bitmask judge     You chickened out.\n"))
      << text;
}

TEST(Compare, GivesOneResultForAnyThreadsOrShards) {
  const auto json = [](const ComparisonRun& run) { return report_of(run).forms.at("json")(); };
  const std::string alone = json(with_broken_judge(1));
  EXPECT_EQ(json(with_broken_judge(4)), alone);
  ComparisonRun joined = with_broken_judge(2, {2, 2});
  joined.result.add(with_broken_judge(2, {1, 2}).result);
  EXPECT_EQ(json(joined), alone);
}

TEST(Compare, ReachesEveryOutcomeExhaustivelyForEveryNumberOfStrokes) {
  for (int strokes = 1; strokes <= max_strokes; ++strokes) {
    const Exhaustive games(strokes, 2);
    const Comparison result = compare(exhaustive_workload(games), {strokes, 2});
    EXPECT_EQ(result.disagreements, 0);
    for (const std::uint64_t rounds : result.outcomes) EXPECT_GT(rounds, 0) << strokes;
  }
}

}  // namespace
}  // namespace gallows
