#include "reference/scanner.hpp"

#include <algorithm>

#include "fuzz/models.hpp"
#include "generator/generator.hpp"
#include "reference/validator.hpp"
#include "tests/arbitrary.hpp"

namespace gallows {
namespace {

using fuzz::chopped_stream;

/// Each flaw as `kind@line:column`.
std::string flaws_in(std::string_view text, const Rules& rules = {}) {
  std::string list;
  for (const Flaw& flaw : validate(text_stream(text), rules).flaws) {
    list += (list.empty() ? "" : " ") + std::string(traits(flaw.kind).name) + '@' +
            std::to_string(flaw.place.line) + ':' + std::to_string(flaw.place.column);
  }
  return list;
}

TEST(Validator, NamesEachFlawAndItsPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1\na\nb\n-1\n", ""},
      {"2147483647\na\nb\n-1\n", ""},
      {"\xEF\xBB\xBF"
       "1\na\nb\n-1\n",
       "bom@1:1"},
      {"1\na\r\nb\n-1\n", "carriage-return@2:2"},
      {"1\ra\rb\r-1\r", "carriage-return@1:2"},
      {"1\na\nb \n-1\n", "stray-blank@3:2"},
      {"1\n\ta\nb\n-1\n", "stray-blank@2:1"},
      {"1\na\nb\n\n-1\n", "blank-line@4:1"},
      {"1\na\nb\n-1\n\n", "blank-line@5:1"},
      {"1 a b\n-1\n", "shared-line@1:2"},
      {"1\na\nb\n-1", "no-final-newline@4:3"},
      {"1\na\nb\n-1\n2\n", "text-after-end@5:1"},
      {"007\na\nb\n-1\n", "padded-number@1:1"},
      {"+7\na\nb\n-1\n", "padded-number@1:1"},
      {"1\naB\nb\n-1\n", "capital@2:2"},
      {"1\na\nb\n", "no-terminator@4:1"},
      {"1\na\n-1\n", "no-guesses@3:1"},
      {"0\na\nb\n-1\n", "number-out-of-range@1:1"},
      {"-2147483648\na\nb\n-1\n", "number-out-of-range@1:1"},
      {"-1\n", "no-rounds@1:1"},
      {"", "unreadable@1:1"},
      {"2147483648\na\nb\n-1\n", "unreadable@1:1"},
      {"1\nab3\nb\n-1\n", "unreadable@2:3"},
      {"1\n2\na\nb\n-1\n", "unreadable@2:1"},
      {"1\na\n", "unreadable@3:1"},
  };
  for (const auto& [text, flaws] : cases) EXPECT_EQ(flaws_in(text), flaws) << quote(text);
}

TEST(Validator, HoldsAFileToItsLimits) {
  const Rules rules{7, 2, 3, 1};
  EXPECT_EQ(flaws_in("1\nab\nabc\n-1\n", rules), "");
  EXPECT_EQ(flaws_in("1\nabc\nabcd\n2\na\na\n-1\n", rules),
            "long-word@2:3 long-guesses@3:4 too-many-rounds@4:1");
}

TEST(Scanner, TakesALineOf16MiBAndNoMore) {
  const std::string longest(max_line_bytes, 'a');
  EXPECT_EQ(read_rounds(text_stream("1\n" + longest + "\na\n-1\n")).at(0).word, longest);
  const Stream endless{"endless", [](char* into, std::size_t size) {
                         std::fill_n(into, size, ' ');
                         return size;
                       }};
  EXPECT_THROW(read_rounds(endless), UnreadableInput);
}

TEST(Scanner, CanSkipTheRoundsThatItCannotRead) {
  const auto readable = [](std::string_view text) {
    Rounds rounds;
    const auto keep = [&](const Batch& batch) { append(rounds, batch); };
    const Validation result = validate(text_stream(text), {}, keep, AtUnreadable::skip_round);
    EXPECT_FALSE(result.readable());
    EXPECT_EQ(result.rounds, rounds.size());
    return rounds;
  };
  const Rounds good{{1, "a", "b"}, {3, "c", "d"}};
  EXPECT_EQ(readable("1\na\nb\n2\nañ\nb\n3\nc\nd\n-1\n"), good);
  EXPECT_EQ(readable("1\r\na\r\nb\r\n2\r\na\r\nb4\r\n3\r\nc\r\nd\r\n-1\r\n"), good);
  EXPECT_EQ(readable("Sample Input\n1\na\nb\n3\nc\nd\n-1\n"), good);
  EXPECT_EQ(readable("1\na\nb\n2\n3\nc\nd\n-1\n"), good);
  EXPECT_EQ(readable("1\na\nb\n3\nc\nd\n4\nword"), good);
  EXPECT_EQ(readable("99999999999\na\nb\n"), Rounds{});
}

TEST(Scanner, GivesUpOnEndlessBlankLinesAndEndlessNonsense) {
  for (const std::string_view piece : {"\n", "?\n", "?"}) {
    const Stream endless{"endless", [&](char* into, std::size_t size) {
                           for (std::size_t i = 0; i < size; ++i) into[i] = piece[i % piece.size()];
                           return size;
                         }};
    EXPECT_FALSE(validate(endless, {}, nullptr, AtUnreadable::skip_round).readable());
  }
}

TEST(Scanner, CountsLinesAcrossManyBlocks) {
  std::string text = input_text(Generator({}).generate(20'000));
  text.insert(text.size() - 4, " ");
  EXPECT_TRUE(flaws_in(text).starts_with("stray-blank@60000:")) << flaws_in(text);
}

RC_GTEST_PROP(Scanner, ReadsBackWhatWasWrittenWhereverReadsAreCut, ()) {
  const Rounds rounds = arbitrary::rounds();
  const std::string text = input_text(rounds);
  const std::size_t read_size = 1 + arbitrary::index(text.size());
  RC_ASSERT(read_rounds(chopped_stream(text, read_size)) == rounds);
  RC_ASSERT(validate(chopped_stream(text, read_size), {}).legal());
}

RC_GTEST_PROP(Scanner, ReadsTheSameRoundsWithAnyBlanksBetweenThem, ()) {
  const Rounds rounds = arbitrary::rounds();
  const std::vector<std::string> gaps{"\n", "\n", "\n", "\r\n", "\r", " ", " \t\n\n"};
  std::string text;
  for (const char byte : input_text(rounds)) {
    text += byte == '\n' ? *rc::gen::elementOf(gaps) : std::string(1, byte);
  }
  RC_ASSERT(read_rounds(chopped_stream(text, 1 + arbitrary::index(text.size()))) == rounds);
  RC_ASSERT(validate(text_stream(text), {}).legal() == (text == input_text(rounds)));
}

RC_GTEST_PROP(Validator, AgreesWithAPlainModelAfterAnyChangeOfOneByte, (char byte)) {
  std::string text = input_text(arbitrary::rounds(4));
  text[arbitrary::index(text.size())] = *rc::gen::element(byte, '\n', '0', '9', 'a', '`', '{');
  RC_ASSERT(validate(text_stream(text), {}).legal() == fuzz::model_legal(text, {}));
}

}  // namespace
}  // namespace gallows
