#include "explain/detectors.hpp"

#include <gmock/gmock.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

#include "explain/checked_source.hpp"
#include "reference/answer.hpp"
#include "reference/bitmask_judge.hpp"
#include "tests/hangman/fake_programs.hpp"

namespace gallows {
namespace {

using testing::HasSubstr;

Causes causes_of(const Runnable& program, const Rounds& failing = {{1, "a", "a"}}) {
  const TestCase test = program.task->test_for(input_text(failing));
  const Run failure = judge_run(program, test, Keep::all_that_could_be_explained);
  EXPECT_NE(failure.verdict, Verdict::ac);
  Evidence evidence(program, {test, failure});
  run_detectors(evidence);
  return evidence.found;
}

Cause only_cause_of(const Runnable& program, const Rounds& failing = {{1, "a", "a"}}) {
  const Causes causes = causes_of(program, failing);
  EXPECT_EQ(causes.size(), 1);
  return causes.at(0);
}

/// A program that is right, but for what it first does to each round.
Runnable altering(const std::function<void(Round&)>& alter) {
  return program_that([alter](Rounds rounds) {
    std::ranges::for_each(rounds, alter);
    return printing(answer_text(rounds, 7));
  });
}

TEST(Detectors, DescribeARuleBugThatNobodyListed) {
  const Runnable program = altering([](Round& round) {
    if (bitmask_outcome(round.word, round.guesses, 7) == Outcome::win &&
        round.word.find('q') != std::string::npos)
      round = {round.number, "a", "b"};
  });
  EXPECT_EQ(only_cause_of(program, {{1, "q", "q"}}).message,
            "It prints \"You chickened out.\" for a round that is won whenever the word has the "
            "letter 'q'.");
}

TEST(Detectors, TellABufferOfBytesFromALimitOnRounds) {
  const Rounds failing(290, {1, std::string(30, 'b'), "b"});
  const auto stopping_when = [](bool (*is_too_much)(const Rounds&)) {
    return program_that([is_too_much](Rounds rounds) {
      while (is_too_much(rounds)) rounds.pop_back();
      return printing(answer_text(rounds, 7));
    });
  };
  const Runnable by_bytes =
      stopping_when([](const Rounds& rounds) { return input_text(rounds).size() > 8192; });
  EXPECT_EQ(
      only_cause_of(by_bytes, failing).message,
      "It goes wrong once the input is longer than about 8 KiB, as if it had room for no more. "
      "A file may have 51 KiB.");
  const Runnable by_rounds = stopping_when([](const Rounds& rounds) { return rounds.size() > 40; });
  EXPECT_THAT(causes_of(by_rounds, failing),
              testing::Not(testing::Contains(testing::Field(&Cause::message, HasSubstr("KiB")))));
}

TEST(Detectors, BlameTheEdgeOfABufferAndNotTheNonsenseThatFollows) {
  const Runnable program = program_that([](const Rounds& rounds) {
    const bool trips = input_text(rounds).find('\n', 8191) == 8191;
    return printing(answer_text(rounds, 7) + (trips ? "Round \nYou win.\n" : ""));
  });
  const Rounds failing(200, {1, std::string(30, 'b'), std::string(30, 'b')});
  EXPECT_THAT(only_cause_of(program, failing).message, HasSubstr("at the edge of a buffer"));
}

TEST(Detectors, StateNoConditionForMistakesThatFollowNone) {
  const Runnable program = altering([](Round& round) {
    if (std::hash<std::string>()(round.word + round.guesses) % 3 == 0 || round.word == "sky")
      round.word = round.guesses = "a";
  });
  const Cause cause = only_cause_of(program, {{1, "sky", "s"}});
  EXPECT_THAT(cause.message, testing::StartsWith("It sometimes prints \"You win.\""));
  EXPECT_THAT(cause.message, testing::Not(HasSubstr("when")));
}

TEST(Detectors, NameAFaultOnShortLinesAndTheSizeLimitApart) {
  const Runnable program = program_that([](Rounds rounds) {
    for (Round& round : rounds) {
      if (round.guesses.size() > 37) round.word = round.guesses = "a";
    }
    return charging_repeated_misses(rounds);
  });
  const Causes causes = causes_of(program, {{1, "a", "bbbbbbb"}});
  ASSERT_EQ(causes.size(), 2);
  EXPECT_EQ(causes[0].fault, "repeated-miss-is-stroke");
  EXPECT_THAT(causes[1].message, HasSubstr("the guesses have more than 37 letters"));
}

TEST(Detectors, LookPastASlipAndDiagnoseTheGame) {
  Runnable program = program_that([](const Rounds& rounds) {
    const std::string output = charging_repeated_misses(rounds).output.text();
    return printing(boost::replace_all_copy(output, "Round", "Enter a word: Round"));
  });
  program.code = {"a.c", "solution.c", "// \"Enter a word\"\nputs(\"Enter a word: \");\n"};
  const Causes causes = causes_of(program);
  ASSERT_EQ(causes.size(), 2);
  EXPECT_THAT(causes[0].message, testing::StartsWith("a.c:2 prints \"Enter a word:\""));
  EXPECT_EQ(causes[1].fault, "repeated-miss-is-stroke");
  EXPECT_THAT(causes[1].message, HasSubstr("Other judges may accept"));
}

TEST(Detectors, TellWhereAProgramStopsAnswering) {
  const Runnable program = program_that([](Rounds rounds) {
    const auto has_z = [](const Round& round) {
      return round.guesses.find('z') != std::string::npos;
    };
    const auto last = std::ranges::find_if(rounds, has_z);
    if (last != rounds.end()) rounds.erase(last + 1, rounds.end());
    return printing(answer_text(rounds, 7));
  });
  EXPECT_EQ(only_cause_of(program, {{1, "a", "z"}, {1, "a", "a"}}).message,
            "It stops answering, or loses its place in the input, after a round in which 'z' is "
            "among the guesses.");
}

TEST(Detectors, StateNoChanceConditionForAProgramThatStopsAtALargeNumber) {
  const Runnable program = program_that([](Rounds rounds) {
    const auto is_large = [](const Round& round) { return round.number >= 5000; };
    rounds.erase(std::ranges::find_if(rounds, is_large), rounds.end());
    return printing(answer_text(rounds, 7));
  });
  EXPECT_THAT(only_cause_of(program, {{5000, "a", "a"}}).message,
              testing::EndsWith("at some rounds."));
}

TEST(Detectors, SeeThatSomethingIsCarriedOver) {
  const Runnable program = program_that([](Rounds rounds) {
    std::size_t letters = 0;
    for (Round& round : rounds) {
      letters += round.word.size();
      if (letters > 5 && &round != rounds.data()) round.word = round.guesses = "a";
    }
    return printing(answer_text(rounds, 7));
  });
  EXPECT_THAT(causes_of(program, {{1, "aaaaa", "a"}, {1, "a", "b"}}).at(0).message,
              HasSubstr("carried over from round to round"));
}

TEST(Detectors, PointAtTheFirstPromptAndNotAtStderr) {
  Runnable program = program_that([](const Rounds& rounds) {
    return printing(
        boost::replace_all_copy(answer_text(rounds, 7), "Round", "Word: Guesses: Round"));
  });
  program.code = {"a.c", "solution.c",
                  "fputs(\"Word\", stderr);\nprintf(\"Word: \");\nprintf(\"Guesses: \");\n"};
  EXPECT_THAT(only_cause_of(program).message, testing::StartsWith("a.c:2 prints \"Word:\", which"));
}

TEST(Detectors, PointAtASpecialCaseOnlyIfOneLineSpellsItOut) {
  Runnable program = altering([](Round& round) {
    if (round.number == 7654321) round.word = "b";
  });
  program.code = {"a.c", "solution.c", "char w[7654321];\nif (n == 7654321) lose();\n"};
  EXPECT_EQ(only_cause_of(program, {{7654321, "a", "a"}}).line, 2);
  program.code.text += "if (m < 7654321) go_on();\n";
  EXPECT_THAT(only_cause_of(program, {{7654321, "a", "a"}}).message,
              HasSubstr("is 7654321, which its source spells out"));
}

TEST(IdleWidths, AreOnlyThoseThatNoLineReaches) {
  EXPECT_EQ(without_idle_widths(R"(scanf("%200s %26s %99[^\n] %4095[^~]"); printf("%90s");)", 80),
            R"(scanf("%s %26s %[^\n] %4095[^~]"); printf("%90s");)");
}

TEST(Detectors, SeeThatAProgramPlaysByTheUsualStrokes) {
  Runnable program = altering([](Round&) {});
  const Hangman five_strokes({.strokes = 5, .max_rounds = quick_rules.max_rounds});
  program.task = &five_strokes;
  EXPECT_EQ(only_cause_of(program, {{1, "a", "bcdef"}}).message,
            "It plays by the usual 7 strokes, not by 5.");
}

TEST(Detectors, BlameAFileOnlyIfItIsReallyOpened) {
  for (const bool opens : {true, false}) {
    Runnable program = program_that([](const Rounds&) { return printing(""); });
    program.code = {"a.py", "solution.py", "# open('in.txt')\nlines = open('in.txt')\n"};
    program.build = [opens](const Experiment&) -> Runner {
      return [opens](const Blob&, const RunLimits&) {
        return Execution{{}, "", opens ? opened_file_mark + std::string("in.txt\n") : ""};
      };
    };
    const Cause cause = only_cause_of(program);
    EXPECT_EQ(cause.kind, opens ? CauseKind::file : CauseKind::output);
    EXPECT_EQ(cause.line, opens ? 2 : 0);
  }
}

TEST(Detectors, TellHowTimeGrowsAndWhatHangs) {
  const auto taking = [](const std::function<double(double)>& seconds_for) {
    return program_that([seconds_for](const Rounds& rounds) {
      Execution execution = printing(answer_text(rounds, 7));
      execution.usage.cpu_seconds = seconds_for(static_cast<double>(rounds.size()));
      return execution.usage.cpu_seconds > 3 ? running_out_of_time() : execution;
    });
  };
  const Rounds many(300, {1, "a", "a"});
  EXPECT_THAT(only_cause_of(taking([](double n) { return n / 50; }), many).message,
              HasSubstr("in step with the rounds"));
  EXPECT_THAT(only_cause_of(taking([](double n) { return n * n / 1e4; }), many).message,
              HasSubstr("square of the rounds"));
  EXPECT_THAT(only_cause_of(taking([](double) { return 9; })).message,
              HasSubstr("never ends, on a single round"));
}

}  // namespace
}  // namespace gallows
