#include "generator/suite/scoring.hpp"

#include <gmock/gmock.h>

#include "generator/suite/suite.hpp"
#include "reference/game.hpp"
#include "reference/scanner.hpp"
#include "reference/validator.hpp"
#include "report/words/suite.hpp"

namespace gallows {
namespace {

std::string first_flaw(const Rounds& rounds, std::string_view group) {
  const Validation result =
      validate_in_group(text_stream(input_text(rounds)), {.strokes = 2}, group_rule_named(group));
  return result.legal() ? "" : describe(result.flaws.front(), "in");
}

TEST(GroupRule, NamesTheGuessOrLineThatBreaksIt) {
  const Rounds repeat{{1, "ab", "x"}, {2, "ab", "axa"}};
  const Rounds late{{1, "ab", "xyz"}};
  const Rounds late_repeat{{1, "ab", "aba"}};
  EXPECT_EQ(first_flaw(repeat, "basics"), "in:6:3: the group basics allows no repeated guess");
  EXPECT_EQ(first_flaw(late, "repeats"),
            "in:3:3: the group repeats allows no guess after a win or a loss");
  EXPECT_EQ(
      first_flaw(repeat, "repeats") + first_flaw(late, "endings") + first_flaw(late_repeat, "full"),
      "");
  EXPECT_NE(first_flaw(late_repeat, "repeats"), "");
  EXPECT_NE(first_flaw(late_repeat, "endings"), "");
  EXPECT_THAT(first_flaw({{2, "a", "a"}}, "basics"), testing::StartsWith("in:1:1:"));
  EXPECT_THAT(first_flaw({{1, std::string(20, 'a'), "a"}}, "basics"),
              testing::StartsWith("in:2:20:"));
  EXPECT_THAT(first_flaw({{1, "a", std::string(20, 'b')}}, "repeats"),
              testing::StartsWith("in:3:20:"));
  Rounds many(1001, {0, "a", "a"});
  for (int i = 0; i < 1001; ++i) many[i].number = i + 1;
  EXPECT_EQ(first_flaw(many, "basics"), "in:3001:1: the group basics allows at most 1000 rounds");
}

/// Drops the guesses that the rule forbids.
std::string tamed(const Round& round, const GroupRule& rule, int strokes) {
  Game game(round.word, strokes);
  std::string guesses;
  for (const char guess : round.guesses) {
    if (game.over() && !rule.may_go_on) break;
    if (!rule.may_repeat && guesses.find(guess) != std::string::npos) continue;
    guesses += guess;
    if (!game.over()) game.play(guess);
  }
  return guesses;
}

/// The faults that pass a search within the rule which knows nothing of the suite: random files,
/// and the catalogue's own examples.
Faults unable_to_show(const GroupRule& rule, int strokes) {
  const Rules rules = capped({.strokes = strokes}, small_group_limits);
  std::vector<Rounds> files;
  files.reserve(20 + catalogue().size());
  for (int seed = 0; seed < 20; ++seed)
    files.push_back(Generator({rules, std::to_string(seed)}).generate(rules.max_rounds));
  for (const Fault* fault : catalogue())
    files.push_back(read_rounds(text_stream(written_out(fault->input))));
  Faults left = catalogue();
  for (Rounds& file : files) {
    std::int32_t number = 0;
    for (Round& round : file) round = {++number, round.word, tamed(round, rule, strokes)};
    if (validate_in_group(text_stream(input_text(file)), rules, &rule).legal())
      left = survivors(left, file, strokes);
  }
  return left;
}

Faults passing(const Suite& suite, std::string_view group, int strokes) {
  Faults left = catalogue();
  for (const TestCase& test : suite.tests) {
    if (test.group == group) left = survivors(left, read_rounds(test.input.open()), strokes);
  }
  return left;
}

TEST(ScoredSuite, TakesFromEachFaultJustTheGroupsWhoseRuleLetsItShow) {
  for (const char* seed : {"1", "2", "3"}) {
    const Suite suite = build_suite({}, seed, true);
    std::uint64_t bytes = 0;
    for (const TestCase& test : suite.tests) bytes += test.input.size() + test.answer.size();
    EXPECT_LT(bytes, 9'990'000);
    EXPECT_EQ(suite.tests.size(), max_suite_files);
    for (const GroupRule& rule : group_rules) {
      EXPECT_EQ(fault_names(passing(suite, rule.name, 7)),
                fault_names(rule.is_small ? unable_to_show(rule, 7) : Faults()))
          << rule.name << ' ' << seed;
    }
  }
}

TEST(ScoredSuite, HasEveryGroupWhateverTheLimits) {
  for (const Rules& rules : {Rules{1, 1, 1, 1}, Rules{25, 80, 80, 300}, Rules{3, 2, 4, 30}}) {
    const Suite suite = build_suite(rules, "1", true);
    EXPECT_LE(suite.tests.size(), max_suite_files);
    for (const GroupRule& rule : group_rules)
      EXPECT_GT(std::ranges::count(suite.tests, rule.name, &TestCase::group), 0) << rule.name;
  }
}

}  // namespace
}  // namespace gallows
