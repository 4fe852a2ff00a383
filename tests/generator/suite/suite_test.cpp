#include "generator/suite/suite.hpp"

#include <algorithm>
#include <map>

#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"
#include "generator/suite/features.hpp"
#include "reference/answer.hpp"
#include "reference/scanner.hpp"
#include "report/words/suite.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

TEST(Suite, CatchesEveryFaultAndCoversEveryTransitionFor20Seeds) {
  const Combinations feasible = feasible_combinations({});
  for (int seed = 1; seed <= 20; ++seed) {
    const Suite suite = build_suite({}, std::to_string(seed));
    EXPECT_EQ(fault_names(suite.strength.uncaught), fault_names({})) << seed;
    EXPECT_EQ(suite.strength.coverage.count(), 604);
    EXPECT_EQ(suite.strength.combinations.pairs(), feasible.pairs());
    EXPECT_EQ(suite.strength.combinations.triples(), feasible.triples());
    std::size_t bytes = 0;
    for (const TestCase& test : suite.tests) {
      bytes += test.input.size() + test.answer.size();
      EXPECT_FALSE(test.name.ends_with("mistakes")) << "the general rules should be enough";
    }
    EXPECT_LT(bytes, 9'990'000);
  }
}

/// Holds the suite to its guarantee, and what it calls impossible to a search of another kind.
void expect_guarantee(const Rules& rules, const std::string& seed) {
  SCOPED_TRACE(testing::Message() << rules.strokes << " strokes, limits " << rules.max_word << ' '
                                  << rules.max_guesses << ' ' << rules.max_rounds);
  const Suite suite = build_suite(rules, seed);
  EXPECT_LE(suite.tests.size(), max_suite_files);
  EXPECT_EQ(fault_names(suite.strength.uncaught), fault_names(suite.impossible));
  if (rules.max_rounds >= 10) {
    EXPECT_EQ(suite.strength.coverage, reachable_coverage(rules));
  }
  Strength search{.uncaught = suite.impossible};
  const Rounds rounds = Generator({rules, seed + " search"}).generate(6000);
  for (auto first = rounds.begin(); first != rounds.end();) {
    const auto last =
        first + std::min<std::ptrdiff_t>(rounds.end() - first,
                                         static_cast<std::ptrdiff_t>(rules.max_rounds));
    search.add(Rounds(first, last), rules);
    first = last;
  }
  EXPECT_EQ(fault_names(search.uncaught), fault_names(suite.impossible));
  EXPECT_TRUE((search.coverage & ~reachable_coverage(rules)).none());
}

TEST(Suite, KeepsItsGuaranteeForEveryNumberOfStrokes) {
  for (int strokes = 1; strokes <= max_strokes; ++strokes) {
    expect_guarantee({strokes, 80, 80, 20'000}, "1");
  }
}

TEST(Suite, KeepsItsGuaranteeUnderTightLimits) {
  Random random("limits");
  constexpr auto lengths = std::to_array<std::size_t>({1, 2, 3, 6, 7, 8, 9, 16, 26, 27, 65, 80});
  constexpr auto counts = std::to_array<std::size_t>({1, 2, 3, 10, 100, 257, 1001, 20'000});
  for (int i = 0; i < 60; ++i) {
    const int strokes = random.pick(std::array{1, 2, 3, 7, 7, 7, 12, 24, 25});
    expect_guarantee({strokes, random.pick(lengths), random.pick(lengths), random.pick(counts)},
                     std::to_string(i));
  }
}

TEST(Coverage, CountsAsReachableWhatEveryLegalGameReaches) {
  const Rules rules{3, 3, 5};
  Coverage reached;
  for (const Round& game : Exhaustive(rules.strokes, 3).all()) {
    cover(reached, game.word, game.guesses, rules.strokes);
  }
  EXPECT_EQ(reached, reachable_coverage(rules));
}

/// The outcome of a solution whose counts slip whenever it takes one transition.
Outcome with_slip(const Round& round, const Transition& slip, int hidden_by, int strokes_by) {
  Game game(round.word, 7);
  int slips = 0;
  for (const char guess : round.guesses) {
    if (Transition{game.hidden(), game.strokes(), game.play(guess)}.index() == slip.index())
      slips = 1;
    if (game.hidden() + slips * hidden_by <= 0) return Outcome::win;
    if (game.strokes() + slips * strokes_by >= 7) return Outcome::lose;
  }
  return Outcome::chicken;
}

TEST(Suite, ShowsASlipInEitherCountAfterAnyTransition) {
  const std::vector<TestCase> tests = build_suite({}, "1").tests;
  const auto file =
      std::ranges::find_if(tests, [](auto& test) { return test.name.ends_with("transitions"); });
  ASSERT_NE(file, tests.end());
  std::multimap<std::size_t, Round> rounds_taking;
  for (const Round& round : read_rounds(file->input.open())) {
    Coverage taken;
    cover(taken, round.word, round.guesses, 7);
    for (std::size_t i = 0; i < taken.size(); ++i) {
      if (taken[i]) rounds_taking.emplace(i, round);
    }
  }
  for (const Transition& slip : reachable_transitions({})) {
    const int hidden = slip.hidden - int{slip.move == Move::new_hit};
    const int strokes = slip.strokes + int{slip.move == Move::new_miss};
    if (hidden == 0 || strokes == 7) continue;
    const int spare_letters = alphabet_size - slip.hidden - int{slip.move == Move::repeated_hit};
    for (const auto& [hidden_by, strokes_by] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      // A slip in the strokes cannot show if the word leaves too few letters to miss with.
      if (strokes_by != 0 && std::max(strokes, spare_letters) + std::max(strokes_by, 0) < 7)
        continue;
      const auto [first, last] = rounds_taking.equal_range(slip.index());
      EXPECT_TRUE(std::any_of(first, last,
                              [&](const auto& taking) {
                                return with_slip(taking.second, slip, hidden_by, strokes_by) !=
                                       with_slip(taking.second, slip, 0, 0);
                              }))
          << name(slip.move) << " from " << slip.hidden << ", " << slip.strokes;
    }
  }
}

RC_GTEST_PROP(Trial, FindsTheSameSurvivorsAsWholeSolutionsWhereGamesRepeat, ()) {
  Rounds file;
  for (const Round& round : arbitrary::rounds(3))
    file.insert(file.end(), *rc::gen::element(1, 9, 12, 260), round);
  const int strokes = arbitrary::strokes();
  Faults expected = catalogue();
  const std::string answer = answer_text(file, strokes);
  std::erase_if(expected, [&](const Fault* fault) {
    return faulty_output(behaviour_with({fault}), strokes, file) != answer;
  });
  RC_ASSERT(survivors(catalogue(), file, strokes) == expected);
}

}  // namespace
}  // namespace gallows
