#include <gtest/gtest.h>

#include "explain/checked_source.hpp"

namespace gallows {
namespace {

TEST(UnsetVariables, MarksLocalsWithNoValueAndMovesNoLine) {
  const MarkedSource marked = mark_unset_variables(
      "int global;\n"
      "struct S { int member; };\n"
      "int main() {\n"
      "  int a = f(1, 2), b, c[] = {1, 2}, d[9];  // int e;\n"
      "  for (int i; i < 9; ++i) puts(\"; int f;\");\n"
      "}\n");
  EXPECT_EQ(marked.text,
            "int global;\n"
            "struct S { int member; };\n"
            "int main() {\n"
            "  int a = f(1, 2), b, c[] = {1, 2}, d[9]; GALLOWS_UNSET(b, 0) GALLOWS_UNSET(d, 1)  "
            "// int e;\n"
            "  for (int i = GALLOWS_GARBAGE(2); i < 9; ++i) puts(\"; int f;\");\n"
            "}\n");
  ASSERT_EQ(marked.variables.size(), 3);
  EXPECT_TRUE(marked.variables[1].is_array);
  EXPECT_EQ(marked.variables[2].line, 5);
}

TEST(UnsetVariables, MarksMembersThatNoConstructorSets) {
  const MarkedSource marked = mark_unset_variables(
      "struct P { int x, y = 1; };\n"
      "class C { C() : a(0) {} int a; bool b; std::string s; };\n"
      "void f() { P p; C c; static P q; }\n");
  EXPECT_EQ(marked.text,
            "struct P { int x, y = 1; };\n"
            "class C { C() : a(0) { GALLOWS_UNSET_MEMBER(b, 0)} int a; bool b; std::string s; };\n"
            "void f() { P p; GALLOWS_UNSET(p.x, 1) C c; static P q; }\n");
  ASSERT_EQ(marked.variables.size(), 2);
  EXPECT_EQ(marked.variables[1].line, 1);
}

}  // namespace
}  // namespace gallows
