#include <gtest/gtest.h>

#include "hangman/diagnosis/transcript.hpp"

namespace gallows {
namespace {

using Outcomes = std::vector<Outcome>;
using enum Outcome;

TEST(WordsOnly, ReadsPastSpellingLayoutAndPrompts) {
  for (const char* output :
       {"Round 1\nYou win.\nRound 2\nYou lose.\nRound 3\nYou chickened out.\n",
        "Round 1You win.Round 2You lose.Round 3You chickened out.",
        "you won\nyou have lost!\nYOU CHICKENED-OUT\n", "You won.\nTou Lose\nYou checked out.\n",
        "Win\r\nLose\r\nChicken\r\n", "Case #1: win\nCase #2: loose\nCase #3: Youchickened out",
        "7 misses: you lose!\nRound 1\nYou win\nTry to win: You lose\nwin=0 lose: 0\nChicken"}) {
    EXPECT_EQ(outcomes_named_in(output), (Outcomes{win, lose, chicken})) << output;
  }
}

TEST(WordsOnly, CountsEveryOutcomeOfARound) {
  EXPECT_EQ(outcomes_named_in("Round 1\nYou win.\nYou lose.\n"), (Outcomes{win, lose}));
  EXPECT_EQ(outcomes_named_in("Round 1\nwindow closed\n"), Outcomes{});
}

}  // namespace
}  // namespace gallows
