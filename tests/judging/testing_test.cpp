#include <gtest/gtest.h>

#include "explain/solutions.hpp"
#include "reference/answer.hpp"
#include "tests/hangman/fake_programs.hpp"

namespace gallows {
namespace {

/// The result on six tests, which are a round each, numbered from 1.
SolutionResult judged(Runnable program, std::size_t jobs = 1) {
  std::vector<TestCase> tests;
  for (std::int32_t number = 1; number <= 6; ++number) {
    const Rounds rounds{{number, "a", "a"}};
    tests.push_back({std::to_string(number), "", input_text(rounds), answer_text(rounds, 7)});
  }
  program.jobs = jobs;
  const Hangman task(quick_rules, Whitespace::trailing, tests);
  program.task = &task;
  return result_from(run_tests(program), program);
}

std::string verdicts_of(const SolutionResult& solution) {
  std::string verdicts;
  for (const TestResult& test : solution.tests) verdicts += std::string(name(test.verdict)) + ' ';
  return verdicts;
}

TEST(Judging, StopsAfterTwoTimeoutsWithAnyNumberOfJobs) {
  const Runnable slow_on_even_rounds = program_that([](const Rounds& rounds) {
    return rounds[0].number % 2 == 0 ? running_out_of_time() : printing(answer_text(rounds, 7));
  });
  for (const std::size_t jobs : {1, 2, 6}) {
    const SolutionResult solution = judged(slow_on_even_rounds, jobs);
    EXPECT_EQ(verdicts_of(solution), "AC TLE AC TLE SKIPPED SKIPPED ");
    EXPECT_EQ(solution.verdict, Verdict::tle);
  }
}

TEST(Judging, KeepsTheVerdictWhenItCannotBeExplainedAtAll) {
  int runs = 0;
  const SolutionResult solution = judged(program_that([&](const Rounds&) {
    if (++runs > 6) throw Error("the disk is full");
    return printing("Round 1\nYou win.\n");
  }));
  EXPECT_EQ(solution.verdict, Verdict::wa);
  EXPECT_EQ(verdicts_of(solution), "AC WA WA WA WA WA ");
  EXPECT_FALSE(solution.explanation.flaky);
  EXPECT_TRUE(solution.explanation.hint.ends_with("the disk is full"));
}

}  // namespace
}  // namespace gallows
