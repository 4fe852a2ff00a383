#include "hangman/paste/pasted_output.hpp"

#include <gtest/gtest.h>

#include "generator/generator.hpp"
#include "hangman/diagnosis/transcript.hpp"
#include "reference/answer.hpp"
#include "support/text.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

class PastedOutput : public testing::Test {
 protected:
  std::string left_of(const std::string& console) const {
    return without_trailing_blanks(read_paste(console, rounds).answers);
  }

  Rounds rounds = Generator({}).generate(40);
  std::string input = input_text(rounds);
  std::string answer = answer_text(rounds, 7);
};

TEST_F(PastedOutput, SetsApartWhateverStandsAroundTheAnswers) {
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"Microsoft Windows\n\nC:\\w>g++ a.cpp\n\nC:\\w>a.exe\n", "\nC:\\w>"},
           {"(.venv) PS C:\\game1> ./a\n", "(.venv) PS C:\\game1> "},
           {"Last login: today\none@Mac round1 % ./a.out\n", "one@Mac round1 % "},
           {"one@PC MINGW64 ~/win\n$ ./a\n", "\none@PC MINGW64 ~/win\n$ "},
           {"Python 3.12\n>>> \n==== RESTART: C:/w/a.py ====\n", ">>> "},
           {"Miss 7 times and you lose!\n", "\n进程已结束，退出代码为 0"},
           {"", "\n------------\nProcess exited after 1 seconds with return value 0\n"}}) {
    EXPECT_EQ(left_of(before + input + answer + after), answer) << before;
    EXPECT_EQ(left_of(before + std::string(trim_end(answer)) + after), answer) << before;
  }
}

TEST_F(PastedOutput, KeepsAProgramsPromptsWhenTheEchoGoes) {
  const Paste paste = read_paste("Round: 1\nWord? A\na\nRound 1\nWin\nRound: 2\nb\nb\nRound 2\n",
                                 {{1, "a", "a"}, {2, "b", "b"}});
  EXPECT_EQ(paste.before, "Round: Word? ");
  EXPECT_EQ(paste.answers, "Round 1\nWin\nRound: Round 2");
}

TEST_F(PastedOutput, TakesTheLastOfSeveralRuns) {
  const std::string first_round = answer_text({rounds.front()}, 7);
  EXPECT_EQ(left_of("C:\\w>a\n" + answer + "C:\\w>a\n" + first_round + "C:\\w>"), first_round);
  EXPECT_EQ(left_of(first_round + answer), answer);
  EXPECT_EQ(left_of(answer + answer), answer);
  EXPECT_EQ(left_of(input + answer + input), "");
  EXPECT_EQ(left_of("$ ./a\n" + answer + "$ ./a\nKilled\n"), "");
}

TEST_F(PastedOutput, FindsAnEchoThatHasLostItsStartOrItsEnd) {
  const Rounds last(rounds.begin() + 20, rounds.end());
  EXPECT_EQ(left_of(input_text(last) + answer), answer);
  EXPECT_EQ(left_of(input.substr(0, input.find('\n', input.size() / 2) + 1) + "Round 1\n"),
            "Round 1\n");
}

RC_GTEST_FIXTURE_PROP(PastedOutput, FindsTheAnswerWhereverTheEchoFalls, ()) {
  std::string console;
  std::string_view typed = input;
  const auto echo = [&](std::size_t size) {
    console += typed.substr(0, size);
    typed.remove_prefix(std::min(size, typed.size()));
  };
  for (std::string_view rest = answer; !rest.empty();) {
    echo(2 + arbitrary::index(60));
    (console += take_line(rest)) += '\n';
  }
  RC_ASSERT(left_of(console + std::string(typed)) == answer);
}

}  // namespace
}  // namespace gallows
