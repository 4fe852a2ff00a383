#include "grading/secrecy.hpp"

#include <gtest/gtest.h>

#include "hangman/hangman.hpp"
#include "reference/batch.hpp"

namespace gallows {
namespace {

SolutionResult crash_on(std::size_t rounds, bool minimal) {
  SolutionResult solution{"a.py", Verdict::re, "", "its stderr", {{"1", Verdict::re}}};
  solution.explanation.counterexample = {
      {input_text(Rounds(rounds, {1, "word", "guesses"}))}, "", "", minimal};
  return solution;
}

bool is_shown(SolutionResult solution, const std::vector<TestCase>& tests = {}) {
  keep_tests_secret(solution, Hangman({}, Whitespace::trailing, tests));
  EXPECT_EQ(solution.details.empty(), !solution.explanation.counterexample);
  return solution.explanation.counterexample.has_value();
}

TEST(Secrecy, ShowsOnlyWhatIsSmallOrShrunkAllTheWay) {
  EXPECT_TRUE(is_shown(crash_on(3, false)));
  EXPECT_FALSE(is_shown(crash_on(4, false)));
  EXPECT_TRUE(is_shown(crash_on(1001, true)));
  EXPECT_FALSE(is_shown(crash_on(100'000, true)));
}

TEST(Secrecy, ShowsASampleButNoOtherTest) {
  const std::string input = "1\nword\nguesses\n-1\n";
  EXPECT_TRUE(is_shown(crash_on(1, true), {{"sample", "", input, ""}}));
  EXPECT_FALSE(is_shown(crash_on(1, true), {{"secret", "", input, ""}}));
}

}  // namespace
}  // namespace gallows
