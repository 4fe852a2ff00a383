#include "checker/program/explain_output.hpp"

#include <gtest/gtest.h>

#include "generator/suite/probe.hpp"
#include "reference/answer.hpp"
#include "reference/validator.hpp"
#include "tests/checker/program/suspects.hpp"

namespace gallows {
namespace {

Causes explained(const Rounds& rounds, const std::string& output) {
  const std::string input = input_text(rounds);
  const Check result = check(text_source(input), text_source(output), std::nullopt, {});
  return result.ruling == Ruling::ac ? Causes() : explain_output(input, output, result, 7);
}

TEST(Probe, IsShortAndLegalAndTellsNearlyEveryFaultApart) {
  const Rounds probe = probe_rounds({});
  EXPECT_LE(input_text(probe).size(), max_probe_bytes);
  EXPECT_TRUE(validate(text_source(input_text(probe)), {}).legal());
  int named = 0;
  for (const Fault* fault : catalogue()) {
    const Faults found =
        faults_in(explained(probe, faulty_output(behaviour_with({fault}), 7, probe)));
    if (found.empty()) continue;
    EXPECT_EQ(found, Faults{fault}) << fault->name;
    ++named;
  }
  EXPECT_EQ(named, 85);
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
