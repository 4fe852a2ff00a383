#include <gmock/gmock.h>

#include "generator/suite/probe.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "hangman/paste/review.hpp"
#include "reference/answer.hpp"
#include "reference/validator.hpp"
#include "tests/hangman/fake_programs.hpp"

namespace gallows {
namespace {

Causes explained(const Rounds& rounds, const std::string& output) {
  const std::string input = input_text(rounds);
  const Check result = check(text_stream(input), text_stream(output), std::nullopt, {});
  return result.verdict == Verdict::ac ? Causes() : explain_output(input, output, result, 7).causes;
}

TEST(Probe, IsShortAndLegalAndTellsNearlyEveryFaultApart) {
  const Rounds probe = probe_rounds({});
  EXPECT_LE(input_text(probe).size(), max_probe_bytes);
  EXPECT_TRUE(validate(text_stream(input_text(probe)), {}).legal());
  std::vector<std::string_view> unnamed;
  for (const Fault* fault : catalogue()) {
    const Faults found =
        faults_in(explained(probe, faulty_output(behaviour_with({fault}), 7, probe)));
    if (found.empty()) unnamed.push_back(fault->name);
    EXPECT_TRUE(found.empty() || found == Faults{fault}) << fault->name;
  }
  // Each needs more rounds than fit.
  EXPECT_EQ(unnamed, (std::vector<std::string_view>{"stamp-is-8-bit", "stops-after-1000-rounds",
                                                    "stops-after-65535-rounds"}));
}

TEST(Probe, TellsAtWhichStrokeAProgramLoses) {
  const Rounds probe = probe_rounds({});
  const auto message_for = [&](int strokes) {
    const Causes causes = explained(probe, faulty_output({}, strokes, probe));
    return causes.size() == 1 ? causes.front().message : "";
  };
  for (const int strokes : {2, 5, 9, 10, 25}) {
    EXPECT_EQ(message_for(strokes),
              "Likely: it plays by " + std::to_string(strokes) + " strokes, not by 7.");
  }
  EXPECT_EQ(message_for(26), "Likely: it never loses a round, though 7 strokes do.");
}

TEST(ExplainOutput, DoesNotBlameTheProgramForWhatAConsoleAdds) {
  const Rounds rounds{{1, "a", "a"}, {2, "b", "c"}};
  const std::string right = answer_text(rounds, 7);
  for (const std::string& output :
       {input_text(rounds) + right,
        std::string("1\r\na\r\na\r\nRound 1\r\nYou win.\r\n2\r\nb\r\nc\r\nRound 2\r\nYou chickened "
                    "out.\r\n-1"),
        right + "\nProcess finished with exit code 0\n",
        right + "\n----------------\nProcess exited after 2 seconds\nPress any key",
        "C:\\Python\\python.exe main.py\n" + right,
        std::string("Round 1\rYou win.\rRound 2\rYou chickened out.\r")}) {
    const Review found = review(rounds, output, 7);
    EXPECT_TRUE(found.is_every_round_right && found.causes.empty()) << output;
    EXPECT_FALSE(found.remarks.empty() && found.before.empty() && found.after.empty()) << output;
  }
}

TEST(ExplainOutput, NamesNoFaultThatAnotherWouldExplainAsWell) {
  EXPECT_TRUE(explained({{1, "a", "bbbbbbb"}}, "Round 1\nYou lose.\n").empty());
}

TEST(ExplainOutput, LooksAtTheStretchOfALongInputWhereTheOutputGoesWrong) {
  Rounds rounds(400'000, {1, "a", "a"});
  const Rounds probe = probe_rounds({});
  rounds.insert(rounds.end(), probe.begin(), probe.end());
  const Causes causes = explained(rounds, charging_repeated_misses(rounds).output.text());
  EXPECT_EQ(faults_in(causes), Faults{fault_named("repeated-miss-is-stroke")});
  EXPECT_TRUE(causes.at(0).message.starts_with("Likely: "));
}

}  // namespace
}  // namespace gallows
