#include "task/files/comparison.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <iterator>
#include <sstream>

#include "support/error.hpp"
#include "support/pattern.hpp"
#include "task/files/readers.hpp"

namespace gallows {
namespace {

bool kattis_accepts(const Words& flags, const std::string& answer, const std::string& output) {
  const Verdict verdict = compare_output(answer, output, kattis_comparison(flags)).verdict;
  EXPECT_NE(verdict, Verdict::pe);
  return verdict == Verdict::ac;
}

TEST(TokenComparison, KeepsKattisRules) {
  EXPECT_TRUE(kattis_accepts({}, "Yes 1\n", "\n yES\v\n1"));
  EXPECT_FALSE(kattis_accepts({}, "1.0\n", "1\n"));
  EXPECT_FALSE(kattis_accepts({}, "1\n", "1 1\n"));
  EXPECT_FALSE(kattis_accepts({"case_sensitive"}, "Yes\n", "yes\n"));
  EXPECT_FALSE(kattis_accepts({"space_change_sensitive"}, "1 2\n", "1 2"));
  EXPECT_TRUE(kattis_accepts({"float_tolerance", "0.01"}, "1000 0 a\n", "1.009e3 -0.009 A\n"));
  EXPECT_FALSE(kattis_accepts({"float_absolute_tolerance", "0.01"}, "1000\n", "1009\n"));
  EXPECT_FALSE(kattis_accepts({"float_relative_tolerance", "0.01"}, "0\n", "0.009\n"));
  for (const char* output : {"nan", "inf", "1x", ""})
    EXPECT_FALSE(kattis_accepts({"float_tolerance", "1e9"}, "1", output));
  EXPECT_THROW(kattis_comparison({"float_tolerance"}), Error);
  EXPECT_THROW(kattis_comparison({"tolerance", "1"}), Error);
}

TEST(TokenComparison, ShowsWhereALongLineDiffers) {
  const std::string start = "first\n" + std::string(10'000, '1');
  const Difference difference =
      compare_output(start + "23\n", start + "93\n", {}).difference.value();
  EXPECT_EQ(difference.line, 2);
  EXPECT_EQ(difference.expected, "..." + std::string(36, '1') + "23");
  EXPECT_EQ(difference.got, "..." + std::string(36, '1') + "93");
}

std::string any_output() {
  std::string text;
  const auto pieces =
      rc::gen::element<std::string>(" ", "\n", "\r\n", "a", "b", std::string(4096, 'a'));
  for (int left = *rc::gen::inRange(0, 4); left > 0; --left) text += *pieces;
  return text;
}

RC_GTEST_PROP(TokenComparison, AgreesWithAPlainModel, ()) {
  const std::string before = any_output();
  const std::string after = any_output();
  const std::string answer = before + any_output() + after;
  const std::string output = before + any_output() + after;
  const auto tokens = [](const std::string& text) {
    std::istringstream words(text);
    return Words(std::istream_iterator<std::string>(words), {});
  };
  const auto trimmed = [](const std::string& text) {
    return replace_matches(replace_matches(text, "[ \r]+\n", "\n"), R"(\s+$)", "");
  };
  const auto verdict = [&](Whitespace whitespace) {
    return compare_output(answer, output, {whitespace}).verdict;
  };
  const Verdict unless_same = tokens(answer) == tokens(output) ? Verdict::pe : Verdict::wa;
  RC_ASSERT(verdict(Whitespace::strict) == (answer == output ? Verdict::ac : unless_same));
  RC_ASSERT(verdict(Whitespace::trailing) ==
            (trimmed(answer) == trimmed(output) ? Verdict::ac : unless_same));
  RC_ASSERT(verdict(Whitespace::any) == (unless_same == Verdict::pe ? Verdict::ac : Verdict::wa));
}

TEST(TestFiles, GetTheLineEndsOfLinux) {
  std::string saved = "\xEF\xBB\xBF";
  std::string clean;
  for (int line = 0; line < 100'000; ++line) {
    saved += "1\r\n";
    clean += "1\n";
  }
  EXPECT_TRUE(clean_test_file(saved + "a\rb") == Blob(clean + "a\nb"));
}

}  // namespace
}  // namespace gallows
