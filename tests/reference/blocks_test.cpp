#include "fuzz/models.hpp"
#include "fuzz/vector_targets.hpp"
#include "generator/generator.hpp"
#include "reference/answer.hpp"
#include "reference/reference_judge.hpp"
#include "reference/scanner.hpp"
#include "reference/validator.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

using fuzz::for_each_vector_target;

RC_GTEST_PROP(Blocks, FindTheLinesThatAPlainModelDoesOnEveryTarget, (char byte, bool is_crlf)) {
  const LineEnd line_end = is_crlf ? LineEnd::crlf : LineEnd::lf;
  std::string text = input_text(arbitrary::rounds(8));
  if (is_crlf) text = fuzz::with_crlf(text);
  text[arbitrary::index(text.size())] =
      *rc::gen::element(byte, '\n', '\r', '/', '0', '9', ':', '`', 'a', 'z', '{');
  text.resize(1 + arbitrary::index(text.size()));
  for_each_vector_target([&] {
    RC_ASSERT(fuzz::clean_lines(text, line_end) == fuzz::model_clean_lines(text, line_end));
  });
}

RC_GTEST_PROP(Blocks, PlayAsTheReferenceJudgeDoesOnEveryTarget, ()) {
  const Rounds rounds = arbitrary::rounds(40);
  const int strokes = arbitrary::strokes();
  const std::string right = answer_text(rounds, strokes, round_by_round(reference_outcome));
  const std::string input = input_text(rounds);
  for_each_vector_target([&] {
    RC_ASSERT(answer_text(rounds, strokes) == right);
    RC_ASSERT(fuzz::answer_in_place(input, strokes) == right);
    RC_ASSERT(fuzz::answer_in_place(fuzz::with_crlf(input), strokes) == right);
  });
}

TEST(Blocks, ReadRoundsThatStraddleEveryEdgeOnEveryTarget) {
  Rounds rounds = Generator({}).generate(2000);
  for (std::size_t shift = 1; shift <= 64; ++shift) {
    rounds.front().word.assign(shift, 'a');
    std::string text = input_text(rounds);
    ASSERT_GT(text.size(), Reader::capacity);
    // A lenient form too, somewhere else each time.
    text.insert(text.find('\n', 1000 * shift), shift % 2 == 0 ? "\r" : " \n");
    for_each_vector_target([&] { EXPECT_TRUE(read_rounds(text_stream(text)) == rounds) << shift; });
  }
}

TEST(Blocks, ReadCrlfAsItIsReadAByteAtATimeOnEveryTarget) {
  const Rules rules{.max_word = 79, .max_rounds = 1500};
  const auto read = [&](const Stream& source) {
    std::string all;
    for (const Flaw& flaw :
         validate(source, rules, [&](const Batch& batch) { all += batch.text(); }).flaws)
      all += describe(flaw, "");
    return all;
  };
  std::string text = fuzz::with_crlf(input_text(Generator({}).generate(2000)));
  text.erase(text.find('\r', 30'000), 1);
  const std::string expected = read(fuzz::chopped_stream(text, 1));
  EXPECT_NE(expected.find("end lines with LF (and 5999 more)"), std::string::npos);
  for_each_vector_target([&] { EXPECT_TRUE(read(text_stream(text)) == expected); });
}

}  // namespace
}  // namespace gallows
