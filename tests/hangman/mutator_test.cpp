#include "hangman/mutator/mutator.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "hangman/detectors/literals.hpp"
#include "hangman/fuzzing/exchange.hpp"
#include "hangman/mutator/long_file.hpp"
#include "reference/validator.hpp"

namespace gallows {
namespace {

Rules small_rules(Random& random) {
  return {random.between(1, max_strokes), 1 + random.below(90), 1 + random.below(90),
          1 + random.below(40)};
}

RC_GTEST_PROP(Mutator, KeepsEveryInputLegalWhateverSteersIt, (const std::string& seed)) {
  Random random(seed);
  const Rules rules = small_rules(random);
  const Steering any_bytes = [&](std::string& bytes, std::size_t most) {
    bytes.resize(random.below(most + 1));
    for (char& byte : bytes) byte = static_cast<char>(random.next());
  };
  Mutator mutator(rules, {{"k", "kumquat", std::string(200, 'z')}, {0, 3, max_round_number}}, seed,
                  any_bytes);
  Rounds rounds{{1, "a", "a"}};
  for (int i = 0; i < 50; ++i) {
    mutator.mutate(rounds, Rounds(rounds));
    RC_ASSERT(validate(text_stream(input_text(rounds)), rules).legal());
    RC_ASSERT(rounds_of(input_text(rounds)) == rounds);
  }
  RC_ASSERT(validate(text_stream(input_text(long_file(mutator, {rounds}, rules))), rules).legal());
}

TEST(Mutator, MeetsOneRemainderAndKeepsAnother) {
  Mutator mutator({}, {{}, {100, 7, 30'011, 12, 20'011, 345, 2}}, "1");
  const auto is_met = [](const Round& round) {
    return round.number % 30'011 == 12 && round.number % 20'011 == 345;
  };
  bool met = false;
  for (int i = 0; i < 100'000 && !met; ++i) {
    Rounds rounds{{12, "a", "a"}};
    mutator.mutate(rounds, {{1, "a", "a"}});
    met = std::ranges::any_of(rounds, is_met);
  }
  EXPECT_TRUE(met);
}

TEST(HarnessRequest, ReadsBackAsItWasWritten) {
  const HarnessRequest request{
      true, {5, 6, 7, 8}, {{"a", "bc"}, {}}, {"1\na\nb\n-1\n", "2\nc\nd\n3\ne\nf\n-1\n"}};
  const HarnessRequest read = request_from(request_text(request));
  EXPECT_EQ(read.inputs, request.inputs);
  EXPECT_EQ(request_text(read), request_text(request));
}

TEST(Literals, AreWhatAnInputCouldHold) {
  const Code code{"a.c", "solution.c",
                  "#include \"abc.h\"\n"
                  "scanf(\"%80s\\n\", w2); puts(\"You win.\"); // \"comment\" 5\n"
                  "if (!strcmp(w, \"fig 42\") || n == 0x10 || n == 1'000 || n > 9999999999)\n"
                  "if (w[3] == 'o' && *w == 'k' && c == 122)\n"};
  std::vector<std::string> texts;
  for (const Literal& literal : literals_in(code))
    texts.push_back(std::to_string(literal.line) + ' ' + literal.text);
  EXPECT_THAT(texts, testing::ElementsAre("3 fig", "3 42", "3 16", "3 1000", "4 3", "4 o", "4 k",
                                          "4 122", "4 z", "4 ok"));
}

}  // namespace
}  // namespace gallows
