#include "generator/generator.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "generator/exhaustive.hpp"
#include "reference/game.hpp"
#include "reference/reference_judge.hpp"
#include "reference/validator.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

/// What happened in a round, up to its end.
struct Play {
  explicit Play(const Round& round) : game(round.word, 7), letters(game.hidden()) {
    for (const char guess : round.guesses) {
      ++(game.over() ? unplayed : moves[game.play(guess)]);
    }
  }
  Game game;
  int letters;
  std::map<Move, int> moves;
  int unplayed = 0;
};

TEST(Generator, GivesEachFamilyWhatItsNamePromises) {
  using Promise = std::function<bool(const Round&, const Play&)>;
  const std::map<std::string, Promise> promises{
      {"last-life", [](auto&, auto& p) { return p.game.hidden() == 0 && p.game.strokes() == 6; }},
      {"losing-stroke", [](auto&, auto& p) { return p.game.strokes() == 7 && p.unplayed == 0; }},
      {"one-short", [](auto&, auto& p) { return p.game.hidden() == 1; }},
      {"repeated-hits", [](auto&, auto& p) { return p.moves.contains(Move::repeated_hit); }},
      {"repeated-misses", [](auto&, auto& p) { return p.moves.contains(Move::repeated_miss); }},
      {"after-win", [](auto&, auto& p) { return p.game.hidden() == 0 && p.unplayed > 0; }},
      {"after-loss", [](auto&, auto& p) { return p.game.strokes() == 7 && p.unplayed > 0; }},
      {"one-letter", [](auto& r, auto&) { return r.word.size() == 1; }},
      {"one-repeated-letter", [](auto& r, auto& p) { return r.word.size() > 1 && p.letters == 1; }},
      {"19-letters", [](auto&, auto& p) { return p.letters == 19; }},
      {"20-letters", [](auto&, auto& p) { return p.letters == 20; }},
      {"26-letters", [](auto&, auto& p) { return p.letters == 26; }},
      {"longest", [](auto& r, auto&) { return r.word.size() == 80 && r.guesses.size() == 80; }},
      {"extreme-numbers",
       [](auto& r, auto&) { return std::ranges::count(extreme_numbers, r.number) > 0; }},
  };
  for (const auto& [family, promise] : promises) {
    for (const Round& round : Generator({.families = {family}}).generate(2000)) {
      ASSERT_TRUE(promise(round, Play(round))) << family << ": " << round;
    }
  }
}

TEST(Generator, PairsUpNeighbours) {
  const auto pairs_share = [](const std::string& family, auto member) {
    const Rounds rounds = Generator({.families = {family}}).generate(200);
    for (std::size_t i = 0; i < rounds.size(); i += 2) {
      EXPECT_EQ(rounds[i].*member, rounds[i + 1].*member) << family;
    }
  };
  pairs_share("same-word", &Round::word);
  pairs_share("same-guesses", &Round::guesses);
  pairs_share("repeated-numbers", &Round::number);
}

TEST(Generator, GivesEachOutcomeAQuarterOfTheMixOrMore) {
  std::map<Outcome, int> counts;
  for (const Round& round : Generator({}).generate(10'000)) {
    ++counts[reference_outcome(round.word, round.guesses, 7)];
  }
  for (const Outcome outcome : all_outcomes) EXPECT_GE(counts[outcome], 2500) << outcome;
}

RC_GTEST_PROP(Generator, WritesLegalRoundsToOrderOrRefuses, (const std::string& seed)) {
  const auto limit = [] {
    return arbitrary::between<std::size_t>(1, *rc::gen::element(3, 30, 200));
  };
  Recipe recipe{{arbitrary::strokes(), limit(), limit(), 50}, seed};
  for (const Family& family : families()) {
    recipe.families = {std::string(family.name)};
    recipe.outcome = *rc::gen::element<std::optional<Outcome>>(std::nullopt, Outcome::win,
                                                               Outcome::lose, Outcome::chicken);
    Rounds rounds;
    try {
      rounds = Generator(recipe).generate(50);
    } catch (const Error&) {
      continue;
    }
    RC_ASSERT(validate(text_stream(input_text(rounds)), recipe.rules).legal());
    for (const Round& round : rounds) {
      const Outcome outcome = reference_outcome(round.word, round.guesses, recipe.rules.strokes);
      RC_ASSERT(recipe.outcome.value_or(outcome) == outcome);
    }
  }
}

TEST(Generator, RefusesAnOutcomeOnlyWhenNoRoundHasIt) {
  const auto refuses = [](Rules rules, Outcome outcome) {
    try {
      EXPECT_EQ(Generator({.rules = rules, .outcome = outcome}).generate(1).size(), 1);
      return false;
    } catch (const Error&) {
      return true;
    }
  };
  EXPECT_TRUE(refuses({7, 80, 6}, Outcome::lose));
  EXPECT_FALSE(refuses({7, 1, 7}, Outcome::lose));
  EXPECT_FALSE(refuses({25, 1, 25}, Outcome::lose));
  EXPECT_TRUE(refuses({1, 1, 80}, Outcome::chicken));
  EXPECT_FALSE(refuses({1, 2, 1}, Outcome::chicken));
  EXPECT_FALSE(refuses({1, 1, 1}, Outcome::win));
}

TEST(Exhaustive, ListsEveryGameOnce) {
  const Rounds rounds = Exhaustive(4, 2).all();
  std::set<std::string> distinct;
  for (const Round& round : rounds) distinct.insert(round.word + ' ' + round.guesses);
  // The patterns of n letters are the partitions of n places, which the Bell numbers count: here
  // n is 2 to 6 for words of one letter, and 3 to 7 for words of two.
  EXPECT_EQ(rounds.size(), (2 + 5 + 15 + 52 + 203) + (5 + 15 + 52 + 203 + 877));
  EXPECT_EQ(distinct.size(), rounds.size());
}

}  // namespace
}  // namespace gallows
