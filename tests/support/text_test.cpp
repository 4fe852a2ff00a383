#include "support/text.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/unicode.hpp"

namespace gallows {
namespace {

TEST(Text, ShowsUtf8AsTextAndEscapesWhatCannotBeSeen) {
  EXPECT_EQ(quote("請輸入："), "\"請輸入：\"");
  EXPECT_EQ(quote("請輸入", 7), "\"請輸\"...");
  EXPECT_EQ(escaped("a\xC2\xA0z"), "a\\xC2\\xA0z");
  EXPECT_EQ(escaped("\xA4\xFD\x1B\r"), "\\xA4\\xFD\\x1B\\r");
}

RC_GTEST_PROP(Text, AgreesWithBoostOnWhatIsUtf8, ()) {
  const auto bytes = *rc::gen::container<std::string>(
      4, rc::gen::elementOf(std::string("a\x80\x8F\x90\x9F\xA0\xBF\xC1\xC2\xE0\xED\xF0\xF4\xF5")));
  std::string_view rest = bytes;
  while (const std::size_t size = first_character(rest).size) rest.remove_prefix(size);
  RC_ASSERT(rest.empty() == is_utf8(bytes));
  RC_ASSERT(is_utf8(escaped(bytes)));
}

}  // namespace
}  // namespace gallows
