#include "checker/program/investigation.hpp"

#include <gtest/gtest.h>

#include <new>

#include "reference/answer.hpp"
#include "support/interrupt.hpp"
#include "tests/checker/program/suspects.hpp"

namespace gallows {
namespace {

const Rounds repeats{{4, "cheese", "chese"}, {5, "sky", "xxxxxxxsky"}};

Investigation investigated(const Suspect& suspect, const Rounds& input = repeats) {
  const Attempt failure = attempt(suspect.run, task_for(input, 7), suspect.conditions);
  EXPECT_NE(failure.ruling, Ruling::ac);
  return investigate(suspect, input_text(input), failure, Questions(suspect.conditions.rules, "1"));
}

TEST(Investigation, ShrinksAFailureAndNamesItsFault) {
  const Investigation found = investigated(suspect_that(charging_repeated_misses));
  ASSERT_TRUE(found.counterexample);
  EXPECT_EQ(found.counterexample->input, "1\na\nbbbbbbb\n-1\n");
  EXPECT_EQ(found.counterexample->got_line, "You lose.");
  EXPECT_TRUE(found.counterexample->minimal);
  EXPECT_EQ(found.faults, Faults{fault_named("repeated-miss-is-stroke")});
  EXPECT_FALSE(found.flaky);
}

TEST(Investigation, NamesNoFaultThatTheSecondSetOfQuestionsRefutes) {
  const Questions questions(quick_rules, "1");
  const Rounds& unseen = questions.for_confirming().back().rounds;
  const Investigation found = investigated(suspect_that([&](const Rounds& rounds) {
    return rounds == unseen ? printing("surprise") : charging_repeated_misses(rounds);
  }));
  EXPECT_TRUE(found.counterexample);
  EXPECT_EQ(found.faults, Faults{});
}

TEST(Investigation, CallsAFailureThatDoesNotRepeatFlaky) {
  int runs = 0;
  const Investigation found = investigated(suspect_that(
      [&](const Rounds& rounds) { return printing(++runs == 1 ? "" : answer_text(rounds, 7)); }));
  EXPECT_TRUE(found.flaky);
  EXPECT_FALSE(found.counterexample);
}

TEST(Investigation, KeepsItsCounterexampleWhenALaterStepGoesWrong) {
  const Investigation found = investigated(suspect_that([](const Rounds& rounds) {
    if (rounds.size() > repeats.size()) throw std::bad_alloc();
    return charging_repeated_misses(rounds);
  }));
  EXPECT_TRUE(found.counterexample);
  EXPECT_EQ(found.faults, Faults{});
  EXPECT_EQ(found.hint, "the search for the cause stopped early: std::bad_alloc");
}

TEST(Investigation, StopsRunningAProgramThatSleepsAndShrinksByItsFaultInstead) {
  int runs = 0;
  const Investigation found = investigated(suspect_that([&](const Rounds& rounds) {
    ++runs;
    Execution execution = charging_repeated_misses(rounds);
    execution.usage.idle_seconds = 2;
    return execution;
  }));
  EXPECT_EQ(found.faults, Faults{fault_named("repeated-miss-is-stroke")});
  EXPECT_EQ(found.counterexample.value().input, "1\na\nbbbbbbb\n-1\n");
  // The test, five runs of shrinking, two sets of 18 questions, and two confirmations.
  EXPECT_EQ(runs, 1 + 5 + 2 * 18 + 2);
}

TEST(Investigation, GivesUpOnAProgramThatIsTooSlowToQuestion) {
  const Investigation found = investigated(suspect_that([](const Rounds& rounds) {
    Execution execution = charging_repeated_misses(rounds);
    execution.usage.cpu_seconds = 100;
    return execution;
  }));
  EXPECT_FALSE(found.counterexample.value().minimal);
  EXPECT_TRUE(found.hint.ends_with("too slow to try on more inputs")) << found.hint;
}

TEST(Investigation, LooksThroughALargeTestAStretchAtATime) {
  Rounds large(400'000, {1, "a", "a"});
  large.back() = repeats.back();
  std::size_t most_rounds = 0;
  Suspect suspect = suspect_that([&](const Rounds& rounds) {
    if (rounds.size() < large.size()) most_rounds = std::max(most_rounds, rounds.size());
    return charging_repeated_misses(rounds);
  });
  suspect.conditions.rules.max_rounds = max_round_number;
  EXPECT_EQ(investigated(suspect, large).counterexample.value().input, "1\na\nbbbbbbb\n-1\n");
  EXPECT_LT(most_rounds, 200'000);
}

TEST(Investigation, LetsAnInterruptThrough) {
  const Suspect suspect = suspect_that([](const Rounds& rounds) {
    if (rounds != repeats) throw Interrupted();
    return charging_repeated_misses(rounds);
  });
  EXPECT_THROW(investigated(suspect), Interrupted);
}

TEST(Investigation, SeesThatAProgramPlaysByTheUsualStrokes) {
  Suspect suspect =
      suspect_that([](const Rounds& rounds) { return printing(answer_text(rounds, 7)); });
  suspect.conditions.rules.strokes = 5;
  EXPECT_EQ(investigated(suspect, {{1, "a", "bcdef"}}).hint,
            "it plays by the usual 7 strokes, not by 5");
}

TEST(Investigation, PointsAtTheLineThatOpensAFile) {
  Suspect suspect = suspect_that([](const Rounds&) { return printing(""); });
  suspect.source = "// open('old')\nlines = open('in.txt')\n";
  EXPECT_TRUE(investigated(suspect).hint.starts_with("line 2 opens a file"));
}

}  // namespace
}  // namespace gallows
