#include "checker/program/investigation.hpp"

#include <gtest/gtest.h>

#include <new>

#include "checker/program/counterexample.hpp"
#include "reference/answer.hpp"
#include "support/interrupt.hpp"
#include "tests/checker/program/suspects.hpp"

namespace gallows {
namespace {

const Rounds repeats{{4, "cheese", "chese"}, {5, "sky", "xxxxxxxsky"}};

Investigation investigated(const Suspect& suspect, const Rounds& input = repeats) {
  const Attempt failure = attempt(suspect.run, task_for(input, 7), suspect.conditions);
  EXPECT_NE(failure.verdict, Verdict::ac);
  return investigate(suspect, input_text(input), failure, Questions(suspect.conditions.rules, "1"));
}

TEST(Investigation, ShrinksAFailureAndNamesItsFault) {
  const Investigation found = investigated(suspect_that(charging_repeated_misses));
  ASSERT_TRUE(found.counterexample);
  EXPECT_EQ(found.counterexample->input, "1\na\nbbbbbbb\n-1\n");
  EXPECT_EQ(found.counterexample->got_line, "You lose.");
  EXPECT_TRUE(found.counterexample->minimal);
  EXPECT_EQ(faults_in(found.causes), Faults{fault_named("repeated-miss-is-stroke")});
  EXPECT_FALSE(found.flaky);
}

TEST(Investigation, NamesNoFaultThatTheSecondSetOfQuestionsRefutes) {
  const Questions questions(quick_rules, "1");
  const Rounds& unseen = questions.for_confirming().back().rounds;
  const Investigation found = investigated(suspect_that([&](const Rounds& rounds) {
    return rounds == unseen ? printing("surprise") : charging_repeated_misses(rounds);
  }));
  EXPECT_TRUE(found.counterexample);
  EXPECT_EQ(faults_in(found.causes), Faults{});
}

TEST(Investigation, CallsAFailureThatDoesNotRepeatFlaky) {
  int runs = 0;
  const Investigation found = investigated(suspect_that(
      [&](const Rounds& rounds) { return printing(++runs == 1 ? "" : answer_text(rounds, 7)); }));
  EXPECT_TRUE(found.flaky);
  EXPECT_FALSE(found.counterexample);
}

TEST(Investigation, KeepsItsCounterexampleWhenALaterStepGoesWrong) {
  const Rounds basics = Questions(quick_rules, "1").basics();
  const Investigation found = investigated(suspect_that([&](const Rounds& rounds) {
    if (rounds == basics) throw std::bad_alloc();
    return charging_repeated_misses(rounds);
  }));
  EXPECT_TRUE(found.counterexample);
  EXPECT_EQ(faults_in(found.causes), Faults{});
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
  EXPECT_EQ(faults_in(found.causes), Faults{fault_named("repeated-miss-is-stroke")});
  EXPECT_EQ(found.counterexample.value().input, "1\na\nbbbbbbb\n-1\n");
  // Shrinking alone would take hundreds.
  EXPECT_LT(runs, 50);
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

TEST(Investigation, GivesTheNearestInputThatPasses) {
  const Investigation found = investigated(suspect_that(charging_repeated_misses));
  EXPECT_EQ(found.counterexample.value().nearest_passing, "1\na\nbbbbbb\n-1\n");
}

TEST(Investigation, LetsCandidatesShareRunsOfAProgramThatIsSlowToStart) {
  int runs = 0;
  Suspect suspect = suspect_that([&](const Rounds& rounds) {
    ++runs;
    return charging_repeated_misses(rounds);
  });
  suspect.pace = {.ample_seconds = 0.7, .affordable_runs = 200};
  const Rounds input{{9, "sky", "kxxxyxxxxqrs"}};
  const Attempt failure = attempt(suspect.run, task_for(input, 7), suspect.conditions);
  EXPECT_EQ(shrink_failure(suspect, input, failure).value().rounds, (Rounds{{1, "a", "bbbbbbb"}}));
  EXPECT_LT(runs, 20);
}

}  // namespace
}  // namespace gallows
