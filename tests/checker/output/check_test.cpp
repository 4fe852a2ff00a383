#include "checker/output/check.hpp"

#include "fuzz/models.hpp"
#include "generator/generator.hpp"
#include "reference/answer.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

constexpr std::array modes{Whitespace::strict, Whitespace::trailing, Whitespace::any};

Check checked(const Rounds& rounds, std::string_view output,
              Whitespace mode = Whitespace::trailing) {
  return check(text_stream(input_text(rounds)), text_stream(output), std::nullopt, {7, mode});
}

RC_GTEST_PROP(Check, AcceptsTheAnswerAndRejectsAnyChangeToANonBlankByte, (char byte)) {
  const Rounds rounds = arbitrary::rounds();
  const std::string answer = answer_text(rounds, 7);
  const std::size_t at = arbitrary::index(answer.size());
  RC_PRE(!is_blank(answer[at]) && answer[at] != byte);
  std::string changed = answer;
  changed[at] = byte;
  for (const Whitespace mode : modes) {
    RC_ASSERT(checked(rounds, answer, mode).verdict == Verdict::ac);
    RC_ASSERT(checked(rounds, changed, mode).verdict == Verdict::wa);
  }
}

RC_GTEST_PROP(Check, AcceptsInEachModeAllThatAStricterOneDoes, ()) {
  const Rounds rounds = arbitrary::rounds(3);
  const std::string answer = answer_text(rounds, 7);
  std::string output = answer;
  for (int edits = arbitrary::between(0, 3); edits > 0; --edits) {
    const std::size_t anywhere = arbitrary::index(output.size());
    const std::size_t at =
        *rc::gen::element(anywhere, std::min(output.find('\n', anywhere), output.size()));
    output.replace(at, arbitrary::index(2), *rc::gen::element("", " ", "\t", "\r", "\n", " \n"));
  }
  bool accepted = false;
  for (const Whitespace mode : modes) {
    const Verdict verdict = checked(rounds, output, mode).verdict;
    RC_ASSERT(verdict == fuzz::model_verdict(answer, output, mode));
    RC_ASSERT(!accepted || verdict == Verdict::ac);
    accepted = verdict == Verdict::ac;
  }
}

TEST(Check, SaysWhereWhatAndWhy) {
  const Rounds rounds{{7, "ab", "xba"}};
  const std::string round = R"(, round 7 (word "ab", guesses "xba"): expected )";
  const std::string why = "; guess 3 ('a') reveals the last letter";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Round 7\nYou lose.\n", "line 2" + round + R"("You win.", got "You lose.")" + why},
      {"Round 71\nYou win.\n", "line 1" + round + R"("Round 7", got "Round 71")" + why},
      {"Round 7\nYou win.\x1B\n", "line 2" + round + R"("You win.", got "You win.\x1B")" + why},
      {"Round 7\nyou win.\n",
       "line 2" + round + R"("You win.", got "you win." (letter case matters))" + why},
      {"Round 7\nYou win\n",
       "line 2" + round + R"("You win.", got "You win" (the full stop is missing))" + why},
      {"Round 7\r\nyou win.\r\n",
       "line 2" + round + R"-("You win.", got "you win.\r" (letter case matters))-" + why},
      {"Round 7\n\nYou win.\n", "line 1" + round + R"("Round 7\n", got "Round 7\n\n")" + why},
      {"\nRound 7\nYou win.\n", "line 1" + round + R"("Round 7", got "\nRound 7")" + why},
      {"Round 7\n", "line 2" + round + R"("You win.", got the end of the output)" + why},
      {"Round 7\nYou win.\nbye\n", R"(line 3: expected the end of the output, got "bye")"},
  };
  for (const auto& [output, message] : cases) EXPECT_EQ(checked(rounds, output).message, message);
}

TEST(Check, CountsLinesAcrossManyBatches) {
  const Rounds rounds = Generator({}).generate(20'000);
  std::string output = answer_text(rounds, 7);
  output[output.size() - 2] = '!';
  EXPECT_EQ(checked(rounds, output).difference->line, 40'000);
}

}  // namespace
}  // namespace gallows
