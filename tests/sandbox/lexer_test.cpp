#include "sandbox/lexer.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/text.hpp"

namespace gallows {
namespace {

std::string split_up(std::string_view source, Syntax syntax) {
  std::string text;
  for_each_token(source, syntax, [&](const Token& token) { (text += token.text) += '|'; });
  return text;
}

TEST(Lexer, TakesEachLanguagesOwnStringsAndOperators) {
  EXPECT_EQ(split_up("a=\"\"\"x \" y\"\"\"//2 # c", Syntax::python),
            "a|=|\"\"\"x \" y\"\"\"|//|2|# c|");
  EXPECT_EQ(split_up("rb'\\'' if x else f\"{y}\"", Syntax::python), "rb'\\''|if|x|else|f\"{y}\"|");
  EXPECT_EQ(split_up("s=\"\"\"\n\"a\"\n\"\"\">>>1", Syntax::java),
            "s|=|\"\"\"\n\"a\"\n\"\"\"|>>>|1|");
  EXPECT_EQ(split_up("\"\"\"a\" R\"x(\")x\" 1'000+1e-9 0xE+1", Syntax::c),
            "\"\"|\"a\"|R\"x(\")x\"|1'000|+|1e-9|0xE|+|1|");
  EXPECT_EQ(split_up("// a \\\nb\nc 'd\ne /* f", Syntax::c), "// a \\\nb|c|'d|e|/* f|");
}

TEST(Lexer, BlanksWithoutMovingAnything) {
  EXPECT_EQ(blanked("a /* b\nc */ \"d\"", Syntax::c, Blank::comments), "a     \n     \"d\"");
  EXPECT_EQ(blanked("'''a\n#''' #b", Syntax::python, Blank::comments_and_strings), "''' \n '''   ");
}

RC_GTEST_PROP(Lexer, LosesNoByteAndCountsLines, ()) {
  const auto source =
      *rc::gen::container<std::string>(rc::gen::elementOf(std::string("aR1.e+ \n\\\"'()/*#")));
  const Syntax syntax = *rc::gen::element(Syntax::c, Syntax::java, Syntax::python);
  std::string rest = source;
  for_each_token(source, syntax, [&](const Token& token) {
    RC_ASSERT(rest.substr(token.offset, token.text.size()) == token.text);
    RC_ASSERT(token.line == 1U + std::ranges::count(source.substr(0, token.offset), '\n'));
    rest.replace(token.offset, token.text.size(), token.text.size(), ' ');
  });
  RC_ASSERT(trim_end(rest).empty());
}

}  // namespace
}  // namespace gallows
