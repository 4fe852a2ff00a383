#include "hangman/paste/review.hpp"

#include <gmock/gmock.h>

#include "generator/suite/probe.hpp"
#include "generator/suite/strength.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "reference/answer.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "reference/validator.hpp"

namespace gallows {
namespace {

/// The places of the rounds that differ, in an output for three that are all won.
std::vector<std::size_t> wrong_in(const std::string& output) {
  const Review found = review({{1, "a", "a"}, {2, "b", "b"}, {3, "c", "c"}}, output, 7);
  std::vector<std::size_t> places;
  places.reserve(found.wrong.size());
  for (const WrongRound& wrong : found.wrong) places.push_back(wrong.index);
  return places;
}

TEST(Review, ALineTooFewOrTooManySpoilsOnlyItsOwnRound) {
  using Places = std::vector<std::size_t>;
  EXPECT_EQ(wrong_in("Round 1\nRound 2\nYou win.\nRound 3\nYou win.\n"), Places{0});
  EXPECT_EQ(wrong_in("Round 1\nYou win.\nYou lose.\nRound 2\nYou win.\nRound 3\nYou win."),
            Places{0});
  EXPECT_EQ(wrong_in("Round 1\nYou win.\nRound 3\nYou win.\n"), Places{1});
  EXPECT_EQ(wrong_in("Round 1\nYou win.\nRound 2\nYou win.\nRound 3\nYou win.\nRound -1\n"),
            Places{3});
  EXPECT_EQ(wrong_in("You win.\nYou win.\nYou win.\n"), (Places{0, 1, 2}));
}

class OnTheProbe : public testing::Test {
 protected:
  Review of(const std::string& output) const { return review(probe, output, 7); }

  std::string first_answers(std::ptrdiff_t rounds) const {
    return answer_text({probe.begin(), probe.begin() + rounds}, 7);
  }

  static std::string said(const Review& found) {
    std::string text;
    for (const Cause& cause : found.causes) text += cause.message + '\n';
    return text;
  }

  const Rounds probe = probe_rounds({});
  const std::string answer = answer_text(probe, 7);
};

using testing::HasSubstr;
using testing::Not;

TEST_F(OnTheProbe, TextAroundTheAnswersIsNeitherAcceptedNorAGameBug) {
  const Review right = of("$ ./a\n" + answer + "-----\n");
  EXPECT_TRUE(right.verdict == Verdict::wa && right.is_every_round_right && right.causes.empty());
  EXPECT_EQ(right.before + right.after, "$ ./a-----");
  const Fault* const fault = fault_named("repeated-miss-is-stroke");
  const Review wrong = of("$ ./a\n" + faulty_output(behaviour_with({fault}), 7, probe) + "$");
  EXPECT_FALSE(wrong.is_every_round_right);
  EXPECT_EQ(faults_in(wrong.causes), Faults{fault});
}

TEST_F(OnTheProbe, ACrashComesWithTheFirstRoundThatHasNoAnswer) {
  for (const auto& [ending, words] : std::vector<std::pair<std::string, std::string>>{
           {"Traceback (most recent call last):\n  File \"C:\\w\\a.py\", line 9, in <module>\n    "
            "print(\"You win.\"[n])\nIndexError: bad\n",
            "a.py:9 raises IndexError"},
           {"Exception in thread \"main\" java.lang.NullPointerException\n    at "
            "java.base/java.util.A.f(A.java:1)\n    at Main.main(Main.java:7)\n",
            "Main.java:7 throws NullPointerException"},
           {"terminate called after throwing an instance of 'std::out_of_range'\nAborted\n",
            "throws std::out_of_range"},
           {"RouSegmentation fault (core dumped)\n", "Segmentation fault"},
           {"Process returned -1073741819 (0xC0000005)\n", "status -1073741819"}}) {
    const Review found = of(first_answers(30) + ending);
    EXPECT_EQ(found.verdict, Verdict::re) << ending;
    EXPECT_THAT(said(found), testing::AllOf(HasSubstr(words), HasSubstr("round 31 of"),
                                            Not(HasSubstr("prompts"))));
    EXPECT_EQ(found.example.value().seen_at, 30);
  }
}

TEST_F(OnTheProbe, WhatCannotBeCheckedIsNotAccepted) {
  EXPECT_EQ(of(answer.substr(first_answers(40).size())).verdict, Verdict::unjudged);
  EXPECT_EQ(of("#include <stdio.h>\n").verdict, Verdict::unjudged);
  EXPECT_EQ(of(answer + "a.c:3:1: error: expected ';'\n").verdict, Verdict::unjudged);
  const std::string joined =
      faulty_output(behaviour_with({fault_named("verdict-on-same-line")}), 7, probe);
  EXPECT_THAT(said(of(input_text(probe).substr(900) + joined)), HasSubstr("a line of its own"));
}

TEST_F(OnTheProbe, ALimitIsGivenAsTheRangeThatTheOutputShows) {
  for (const auto& [limit, range] :
       {std::pair{30U, "27 to 32"}, {40U, "33 to 40"}, {50U, "41 to 50"}, {64U, "64"}}) {
    Behaviour behaviour;
    behaviour.reading.guesses.limit = limit;
    EXPECT_THAT(said(of(faulty_output(behaviour, 7, probe))),
                HasSubstr(std::string("first ") + range + " guesses"));
  }
}

TEST(Review, EachFaultThatTheProbeNamesComesWithAnInputThatItFails) {
  const Rounds probe = probe_rounds({});
  std::size_t predicted = 0;
  for (const Fault* fault : catalogue()) {
    const Review found = review(probe, faulty_output(behaviour_with({fault}), 7, probe), 7);
    if (!found.example || found.example->seen_at) continue;
    ++predicted;
    EXPECT_EQ(survivors({fault}, found.example->rounds, 7), Faults()) << fault->name;
  }
  EXPECT_GT(predicted, 80U);
}

TEST(FollowUp, IsLegalAndCatchesAllThatTheProbeDoesNot) {
  const Rounds probe = probe_rounds({});
  const FollowUp larger = follow_up(probe, {});
  EXPECT_TRUE(validate(text_stream(input_text(larger.rounds)), {}).legal());
  EXPECT_EQ(larger.catches, survivors(catalogue(), probe, 7));
  EXPECT_EQ(survivors(larger.catches, larger.rounds, 7), Faults());
}

}  // namespace
}  // namespace gallows
