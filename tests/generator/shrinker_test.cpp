#include "generator/shrinker.hpp"

#include <algorithm>

#include "generator/generator.hpp"
#include "reference/reference_judge.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

template <class Predicate>
auto any_round(Predicate predicate) {
  return [=](const Rounds& rounds) { return std::ranges::any_of(rounds, predicate); };
}

Rounds shrunk(const std::function<bool(const Rounds&)>& fails, std::uint64_t rounds = 2000) {
  const Shrunk result = shrink(Generator({}).generate(rounds), fails, 1000);
  EXPECT_TRUE(result.minimal);
  return result.rounds;
}

bool is_lost(const Round& round) {
  return reference_outcome(round.word, round.guesses, 7) == Outcome::lose;
}

TEST(Shrinker, FindsTheSmallestRound) {
  EXPECT_EQ(shrunk(any_round(is_lost)), (Rounds{{1, "a", "bcdefgh"}}));
}

TEST(Shrinker, FindsTheLengthThatMatters) {
  EXPECT_EQ(shrunk(any_round([](const Round& round) { return round.word.size() > 64; })),
            (Rounds{{1, std::string(65, 'a'), "a"}}));
}

TEST(Shrinker, FindsTheNumberThatMatters) {
  EXPECT_EQ(shrunk(any_round([](const Round& round) { return round.number > 32'767; })),
            (Rounds{{32'768, "a", "a"}}));
}

TEST(Shrinker, KeepsTwoRoundsWhenItTakesTwo) {
  const auto falls = [](const Rounds& rounds) {
    return !std::ranges::is_sorted(rounds, {}, &Round::number);
  };
  EXPECT_EQ(shrunk(falls), (Rounds{{2, "a", "a"}, {1, "a", "a"}}));
}

TEST(Shrinker, SimplifiesAllTheFillerAtOnce) {
  const auto late_loss = [](const Rounds& rounds) {
    return rounds.size() > 1000 && std::any_of(rounds.begin() + 1000, rounds.end(), is_lost);
  };
  Rounds expected(1000, {1, "a", "a"});
  expected.push_back({1, "a", "bcdefgh"});
  EXPECT_TRUE(shrunk(late_loss) == expected);
}

TEST(Shrinker, KeepsToItsBudgetAndSaysSo) {
  std::size_t calls = 0;
  const auto fails = [&](const Rounds& rounds) {
    ++calls;
    return any_round(is_lost)(rounds);
  };
  EXPECT_FALSE(shrink(Generator({}).generate(100), fails, 5).minimal);
  EXPECT_EQ(calls, 5);
}

RC_GTEST_PROP(Shrinker, LeavesNothingThatCanBeDropped, ()) {
  const Rounds start = arbitrary::rounds(4);
  const std::size_t modulus = arbitrary::between<std::size_t>(1, 5);
  const auto residue = [&](const Rounds& rounds) {
    return std::hash<std::string>{}(input_text(rounds)) % modulus;
  };
  const auto fails = [&](const Rounds& rounds) { return residue(rounds) == residue(start); };
  const Shrunk result = shrink(start, fails, 100'000);
  RC_ASSERT(result.minimal && fails(result.rounds));
  for (std::size_t i = 0; i < result.rounds.size(); ++i) {
    Rounds fewer = result.rounds;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    RC_ASSERT(fewer.empty() || !fails(fewer));
    for (const auto line : {&Round::word, &Round::guesses}) {
      for (std::size_t at = 0; at < (result.rounds[i].*line).size(); ++at) {
        Rounds shorter = result.rounds;
        RC_ASSERT((shorter[i].*line).erase(at, 1).empty() || !fails(shorter));
      }
    }
  }
}

}  // namespace
}  // namespace gallows
