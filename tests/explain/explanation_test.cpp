#include "explain/explanation.hpp"

#include <gtest/gtest.h>

#include <new>

#include "hangman/diagnosis/fault_causes.hpp"
#include "judging/shrinking.hpp"
#include "reference/answer.hpp"
#include "support/interrupt.hpp"
#include "tests/hangman/fake_programs.hpp"

namespace gallows {
namespace {

const Rounds repeats{{4, "cheese", "chese"}, {5, "sky", "xxxxxxxsky"}};

Explanation explanation_of(const Runnable& program, const Rounds& input = repeats) {
  const Run failure = judge_run(program, test_of(input, 7));
  EXPECT_NE(failure.verdict, Verdict::ac);
  return explain_failure(program, test_of(input, 7), failure);
}

TEST(Explanation, ShrinksAFailureAndNamesItsFault) {
  const Explanation found = explanation_of(program_that(charging_repeated_misses));
  ASSERT_TRUE(found.counterexample);
  EXPECT_EQ(found.counterexample->input.text, "1\na\nbbbbbbb\n-1\n");
  EXPECT_EQ(found.counterexample->got_line, "You lose.");
  EXPECT_TRUE(found.counterexample->minimal);
  EXPECT_EQ(faults_in(found.causes), Faults{fault_named("repeated-miss-is-stroke")});
  EXPECT_FALSE(found.flaky);
}

TEST(Explanation, NamesNoFaultThatTheSecondSetOfTestsRefutes) {
  const DiagnosticTests diagnostics(quick_rules, "1");
  const Rounds& unseen = diagnostics.for_confirming().back().rounds;
  const Explanation found = explanation_of(program_that([&](const Rounds& rounds) {
    return rounds == unseen ? printing("surprise") : charging_repeated_misses(rounds);
  }));
  EXPECT_TRUE(found.counterexample);
  EXPECT_EQ(faults_in(found.causes), Faults{});
}

TEST(Explanation, CallsAFailureThatDoesNotRepeatFlaky) {
  int runs = 0;
  const Explanation found = explanation_of(program_that(
      [&](const Rounds& rounds) { return printing(++runs == 1 ? "" : answer_text(rounds, 7)); }));
  EXPECT_TRUE(found.flaky);
  EXPECT_FALSE(found.counterexample);
}

TEST(Explanation, KeepsItsCounterexampleWhenALaterStepGoesWrong) {
  const Rounds basics = DiagnosticTests(quick_rules, "1").basics();
  const Explanation found = explanation_of(program_that([&](const Rounds& rounds) {
    if (rounds == basics) throw std::bad_alloc();
    return charging_repeated_misses(rounds);
  }));
  EXPECT_TRUE(found.counterexample);
  EXPECT_EQ(faults_in(found.causes), Faults{});
  EXPECT_EQ(found.hint, "the search for the cause stopped early: std::bad_alloc");
}

TEST(Explanation, StopsRunningAProgramThatSleepsAndShrinksByItsFaultInstead) {
  int runs = 0;
  const Explanation found = explanation_of(program_that([&](const Rounds& rounds) {
    ++runs;
    Execution execution = charging_repeated_misses(rounds);
    execution.usage.idle_seconds = 2;
    return execution;
  }));
  EXPECT_EQ(faults_in(found.causes), Faults{fault_named("repeated-miss-is-stroke")});
  EXPECT_EQ(found.counterexample.value().input.text, "1\na\nbbbbbbb\n-1\n");
  // Shrinking alone would take hundreds.
  EXPECT_LT(runs, 50);
}

TEST(Explanation, GivesUpOnAProgramThatIsTooSlowToTryAgain) {
  const Explanation found = explanation_of(program_that([](const Rounds& rounds) {
    Execution execution = charging_repeated_misses(rounds);
    execution.usage.cpu_seconds = 100;
    return execution;
  }));
  EXPECT_FALSE(found.counterexample.value().minimal);
  EXPECT_TRUE(found.hint.ends_with("too slow to try on more inputs")) << found.hint;
}

TEST(Explanation, LooksThroughALargeTestAStretchAtATime) {
  Rounds large(400'000, {1, "a", "a"});
  large.back() = repeats.back();
  std::size_t most_rounds = 0;
  Runnable program = program_that([&](const Rounds& rounds) {
    if (rounds.size() < large.size()) most_rounds = std::max(most_rounds, rounds.size());
    return charging_repeated_misses(rounds);
  });
  const Hangman any_size({.max_rounds = max_round_number});
  program.task = &any_size;
  EXPECT_EQ(explanation_of(program, large).counterexample.value().input.text,
            "1\na\nbbbbbbb\n-1\n");
  EXPECT_LT(most_rounds, 200'000);
}

TEST(Explanation, LetsAnInterruptThrough) {
  const Runnable program = program_that([](const Rounds& rounds) {
    if (rounds != repeats) throw Interrupted();
    return charging_repeated_misses(rounds);
  });
  EXPECT_THROW(explanation_of(program), Interrupted);
}

TEST(Explanation, GivesTheNearestInputThatPasses) {
  const Explanation found = explanation_of(program_that(charging_repeated_misses));
  EXPECT_EQ(found.counterexample.value().nearest_passing.value().text, "1\na\nbbbbbb\n-1\n");
}

TEST(Explanation, LetsCandidatesShareRunsOfAProgramThatIsSlowToStart) {
  int runs = 0;
  Runnable program = program_that([&](const Rounds& rounds) {
    ++runs;
    return charging_repeated_misses(rounds);
  });
  program.pace = {.ample_seconds = 0.7, .affordable_runs = 200};
  const Rounds input{{9, "sky", "kxxxyxxxxqrs"}};
  const gallows::Run failure = judge_run(program, test_of(input, 7));
  EXPECT_EQ(shrink_failure(program, test_of(input, 7), failure).value().test.input.text(),
            "1\na\nbbbbbbb\n-1\n");
  EXPECT_LT(runs, 20);
}

}  // namespace
}  // namespace gallows
