#include <gmock/gmock.h>

#include "explain/edits/diff.hpp"
#include "explain/edits/table.hpp"

namespace gallows {
namespace {

struct Mistake {
  std::string wrong;
  std::string right;
  std::vector<std::string> answers = {};
};

void expect_edits(Syntax syntax, const std::string& before, const std::string& after,
                  const std::vector<Mistake>& mistakes) {
  for (const auto& [wrong, right, answers] : mistakes) {
    const SourceOutline code(before + wrong + after, syntax);
    std::vector<std::string> texts;
    for (const Edit& edit : edits_of(code, answers)) texts.push_back(edited(code.source(), edit));
    EXPECT_TRUE(std::ranges::count(texts, before + right + after) > 0) << wrong << "\nto\n"
                                                                       << right;
  }
}

void expect_edits_in_c(const std::vector<Mistake>& mistakes) {
  expect_edits(Syntax::c, "int main() {\n  int i, j, n, a[9];\n", "\n}\n", mistakes);
}

TEST(Edits, MendExpressions) {
  expect_edits_in_c({{"if (i < n) f();", "if (i <= n) f();"},
                     {"if (i = n) f();", "if (i == n) f();"},
                     {"n = 6;", "n = 7;"},
                     {"n = i / 360; j = i % 360;", "n = i / 3600; j = i % 3600;"},
                     {"while (i < 5) f();", "while (i < n) f();"},
                     {"f(a[n]);", "f(a[n - 1]);"},
                     {"f(a[i]);", "f(a[j]);"},
                     {"f(a[n - 1]);", "f(a[i]);"},
                     {"n = i % j;", "n = j % i;"},
                     {"n = i + j / 2;", "n = (i + j) / 2;"},
                     {"while (i = f() != EOF) g();", "while ((i = f()) != EOF) g();"},
                     {"if (1 < i < 5) f();", "if (1 < i && i < 5) f();"},
                     {"n =+ i;", "n += i;"},
                     {"while ((i=f())!=EOF) g();", "while ((i=f())!=EOF && i != '\\n') g();"},
                     {"return i;", "return i / n;"}});
}

TEST(Edits, MendConditions) {
  expect_edits_in_c(
      {{"if (a[i]) f();", "if (!a[i]) f();"},
       {"if (i && j) f();", "if (j) f();"},
       {"while (i) j++; if (j == 7) f();", "while (i && j != 7) j++; if (j == 7) f();"},
       {"for (;;) { j++; } if (j > 6) f();", "for (;;) { j++; if (j > 6) break; } if (j > 6) f();"},
       {"if (i) f(); else g(); if (j) h();", "if (i) f(); else if (j) g(); if (j) h();"}});
}

TEST(Edits, MendStatementsInTheSourcesOwnLayout) {
  expect_edits_in_c(
      {{"  f();\n  g();  // why\n  h();", "  f();\n  h();"},
       {"  while (n) {\n    f();\n    g();\n  }", "  while (n) {\n    f();\n  }\n  g();"},
       {"  if (i) f();\n  if (j) g();", "  if (i) f();\n  else if (j) g();"},
       {"if (i) f(); else if (j) g();", "if (j) g(); else if (i) f();"},
       {"  if (i)\n    f();\n    g();", "  if (i) {\n    f();\n    g();\n  }"},
       {"if (i); f();", "if (i) f();"},
       {"  while (n)\n    if (i)\n      f();",
        "  while (n)\n    if (i) {\n      f();\n      break;\n    }"},
       {"switch (i) { case 1: f(); case 2: g(); }",
        "switch (i) { case 1: f(); break; case 2: g(); }"},
       {"while (i < n) { f(); }", "while (i < n) { f(); i++; }"},
       {"if (!a[i]) { n++; }", "if (!a[i]) { n++; a[i] = 1; }"}});
}

TEST(Edits, MendDeclarations) {
  expect_edits_in_c(
      {{"int sum;", "int sum = 0;"},
       {"int k = 0; while (n) { k++; }", "int k = 0; while (n) { k = 0; k++; }"},
       {"int most; if (j > most) most = j;", "int most; most = i; if (j > most) most = j;"},
       {"{ int n = 1; }", "{ n = 1; }"},
       {"char word[30];", "char word[1000];"},
       {R"(int x; scanf("%d", &x); printf("%d", x);)",
        R"(long long x; scanf("%lld", &x); printf("%lld", x);)"}});
  expect_edits(Syntax::c, "void f(std::vector<int>", " v) { v.clear(); }", {{"", "&"}});
  expect_edits(Syntax::c, "#define MOST ", "\nint main() {}", {{"6", "7"}});
}

TEST(Edits, FitWhatIsPrintedToTheAnswers) {
  expect_edits_in_c(
      {{R"(printf("Sum: %d", n);)", R"(printf("%d\n", n);)", {"3\n", "4\n"}},
       {R"(printf("%d:%d\n", i, j);)", R"(printf("%02d:%02d\n", i, j);)", {"01:30\n", "00:05\n"}},
       {R"(printf("area %f\n", 1.0);)", R"(printf("Area: %.2f\n", 1.0);)", {"Area: 1.50\n"}},
       {R"(puts("Yes");)", R"(puts("yes");)", {"yes\n", "no\n"}},
       {R"(puts("n?"); scanf("%d", &n); puts("i?"); scanf("%d", &i);)",
        R"( scanf("%d", &n);  scanf("%d", &i);)"},
       {R"(  if (n) puts("yes");)", "  if (n) puts(\"yes\");\n  else puts(\"no\");", {"no\n"}},
       {R"(scanf("%d,%d", &i, &j);)", R"(scanf("%d %d", &i, &j);)"},
       {R"(scanf("%d", i);)", R"(scanf("%d", &i);)"}});
}

TEST(Edits, CopyNoAnswerThatOnlyOneTestHas) {
  const SourceOutline code(R"(int main() { puts("x"); })", Syntax::c);
  for (const Edit& edit : edits_of(code, {"the only answer\n"}))
    EXPECT_THAT(edited(code.source(), edit), testing::Not(testing::HasSubstr("only")));
}

TEST(Edits, KnowJavasTraps) {
  expect_edits(Syntax::java, "class A { static void f(String s, String t, List<Character> l) { ",
               " } }",
               {{"if (s == t) g();", "if (s.equals(t)) g();"},
                {"s.replace(t, \"\");", "s = s.replace(t, \"\");"},
                {"l.remove(s.charAt(0));", "l.remove((Object) (s.charAt(0)));"},
                {"PrintWriter out = h(); g();", "PrintWriter out = h(); g(); out.flush();"}});
}

TEST(Edits, KnowPythonsTrapsAndItsIndents) {
  expect_edits(Syntax::python, "a = []\nn = 0\n", "\n",
               {{"for x in a:\n    f()\n    g()", "for x in a:\n    f()\ng()"},
                {"if n:\n    f()\ng()", "if n:\n    f()\n    g()"},
                {"if n:\n    f()\nif a:\n    g()", "if n:\n    f()\nelif a:\n    g()"},
                {"for x in a:\n    if x: f()", "for x in a:\n    if x: f(); break"},
                {"for x in a:\n    n += x", "for x in a:\n    n = 0\n    n += x"},
                {"for x in a:\n    a.remove(x)", "for x in list(a):\n    a.remove(x)"},
                {"def f(b=[]):\n    g(b)", "def f(b=[]):\n    b = b.copy()\n    g(b)"},
                {"def f():\n    pass\nif f: g()", "def f():\n    pass\nif f(): g()"},
                {"print(n / 2)", "print(n // 2)"}});
}

TEST(Edits, KeepTheLineEndsOfWindows) {
  expect_edits(
      Syntax::python, "", "",
      {{"while a:\r\n  if b:\r\n    f()\r\n", "while a:\r\n  if b:\r\n    f()\r\n    break\r\n"},
       {"a()\r\nb()\r\nc()\r\n", "a()\r\nc()\r\n"}});
}

TEST(Edits, EachChangeTheSource) {
  for (const char* source : {"int main() {\n  getchar();\n  getchar();\n}\n",
                             "void f() {\n  while (n--) s++;\n#if 0\n  if (s)\n#endif\n}\n"}) {
    const SourceOutline code(source, Syntax::c);
    const std::vector<Edit> edits = edits_of(code, {});
    EXPECT_FALSE(edits.empty());
    for (const Edit& edit : edits) EXPECT_NE(edited(source, edit), source);
  }
}

TEST(Diff, HasTwoLinesOfContextAndSaysWhereEachChangeIs) {
  const std::string hunks =
      hunks_between("1\n2\n3\n4\n5\n6\n7\n8\n9\n10", "1\n2\n3\nnew\n4\n5\n6\n7\n8\n9\nten");
  EXPECT_EQ(hunks,
            "@@ -2,4 +2,5 @@\n 2\n 3\n+new\n 4\n 5\n"
            "@@ -8,3 +9,3 @@\n 8\n 9\n-10\n\\ No newline at end of file\n+ten\n\\ No newline at "
            "end of file\n");
  const std::vector<ChangedLines> changes = changes_in(hunks);
  ASSERT_EQ(changes.size(), 2);
  EXPECT_EQ(changes[0].number, 3);
  EXPECT_THAT(changes[0].lines, testing::ElementsAre(" 3", "+new"));
  EXPECT_EQ(changes[1].number, 10);
  EXPECT_THAT(changes[1].lines, testing::ElementsAre("-10", "+ten"));
}

}  // namespace
}  // namespace gallows
