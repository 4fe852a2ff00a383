// Nothing above hangman/ may need Hangman. So a toy task is judged, explained and marked here.
#include <gmock/gmock.h>

#include <numeric>
#include <sstream>

#include "explain/solutions.hpp"
#include "grading/marking.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

std::vector<long> numbers_in(const Blob& text) {
  std::istringstream words(text.text());
  return {std::istream_iterator<long>(words), {}};
}

/// Print the sum of the numbers on a line. It has only what every task must have.
class Sum : public Task {
 public:
  Sum() {
    for (const auto& [name, input, group] : {std::array{"sample", "1 2\n", "plain"},
                                             {"many", "3 4 5 6\n", "plain"},
                                             {"signs", "7 8 -9 10\n", "signed"}})
      tests_.push_back({name, "", input, Sum::answer(input), group});
  }

  const std::vector<TestCase>& tests() const override { return tests_; }
  bool is_legal(const Blob& input) const override { return !numbers_in(input).empty(); }
  Blob answer(const Blob& input) const override {
    const std::vector<long> numbers = numbers_in(input);
    return std::to_string(std::accumulate(numbers.begin(), numbers.end(), 0L)) + '\n';
  }
  CheckResult check(const TestCase& test, const Blob& output) const override {
    if (output == test.answer) return {};
    return {Verdict::wa, "wrong sum", Difference{1, test.answer.text(), output.text()}};
  }

 private:
  std::vector<TestCase> tests_;
};

/// The same, with a generator, and a shrinker that tries each number alone.
class SearchableSum : public Sum, public Shrinker {
 public:
  std::optional<Generated> generate(const std::string& seed) const override {
    return Generated{seed.ends_with(".3") ? "5 -6 7\n" : "5 6 7\n"};
  }
  const Shrinker& shrinker() const override { return *this; }
  ShrunkInput shrink(const TestCase& test, const Retry& retry,
                     std::size_t /*most_runs*/) const override {
    for (const long number : numbers_in(test.input)) {
      const Blob alone = std::to_string(number) + '\n';
      if (retry.fails(alone)) return {alone, true};
    }
    return {test.input};
  }
};

constexpr const char* right_sum = "print(sum(map(int, input().split())))\n";
constexpr const char* drops_signs = "print(sum(abs(int(word)) for word in input().split()))\n";

class SecondTask : public testing::Test {
 protected:
  static Submission submission(const std::string& name, const std::string& text) {
    const Language* const language = language_by_name(name);
    return {.path = name, .language = language, .code = code_of(name, text, *language)};
  }

  SolutionResult judged(const std::string& name, const std::string& text) const {
    return judge_all(sandbox, {submission(name, text)}, {task}).front();
  }

  Sandbox sandbox{true, {}};
  Sum task;
};

TEST_F(SecondTask, IsJudged) {
  EXPECT_EQ(judged("a.py", right_sum).verdict, Verdict::ac);
  const SolutionResult wrong = judged("a.py", drops_signs);
  EXPECT_EQ(wrong.verdict, Verdict::wa);
  EXPECT_EQ(wrong.explanation.counterexample.value().input.one_line, "7 8 -9 10");
  EXPECT_EQ(wrong.explanation.counterexample.value().got, "34\n");
}

TEST_F(SecondTask, IsExplainedByTheGeneralDetectors) {
  const auto first_cause = [&](const std::string& name, const std::string& text) {
    const Cause cause = judged(name, text).explanation.causes.at(0);
    return std::pair(cause.kind, cause.line);
  };
  EXPECT_EQ(first_cause("a.py", "\na, b = input().split()\nprint(3)\n"),
            std::pair(CauseKind::exception, std::size_t{2}));
  EXPECT_EQ(first_cause("a.py", "\n\nprint(open('in.txt').read())\n"),
            std::pair(CauseKind::file, std::size_t{3}));
  EXPECT_EQ(first_cause("a.c", "int main() {\n  oops;\n}\n"),
            std::pair(CauseKind::build, std::size_t{2}));
  EXPECT_EQ(first_cause("a.c",
                        "#include <stdio.h>\nint main() {\n  long sum;\n"
                        "  for (long n; scanf(\"%ld\", &n) == 1;) sum += n;\n"
                        "  printf(\"%ld\\n\", sum + 1);\n}\n"),
            std::pair(CauseKind::uninitialised, std::size_t{3}));
}

TEST_F(SecondTask, IsSearchedAndShrunk) {
  const SearchableSum searchable;
  const auto search = [&](const char* text) {
    return stress(sandbox, submission("a.py", text), {.task = searchable, .jobs = 2}, "s",
                  {.seconds = 600, .runs = 6});
  };
  EXPECT_EQ(search(right_sum).solution.tests.size(), 6);
  const SearchResult found = search(drops_signs);
  EXPECT_EQ(found.solution.tests.back().name, "s.3");
  EXPECT_EQ(found.failing.value().input.text(), "-6\n");
}

TEST_F(SecondTask, IsMarkedAndItsTestsStaySecret) {
  const auto person = [](const std::string& name, const char* text) {
    return Person{name, "", System::plain, name + ".html", {Upload{{{"a.py", "a.py", text}}}}};
  };
  const JudgeOptions judging{task};
  std::vector<Mark> marks;
  mark_class({person("right", right_sum), person("wrong", drops_signs)},
             {.sandbox = sandbox,
              .judging = judging,
              .groups = {{"plain", 70}, {"signed", 30}},
              .conditions = ""},
             [&](const Marked& marked) { marks = marked.marks; });
  EXPECT_EQ(score(marks.at(0)), 100);
  EXPECT_EQ(score(marks.at(1)), 70);
  EXPECT_EQ(score_ignoring_format(marks.at(1)), std::nullopt);
  EXPECT_FALSE(marks.at(1).solution.value().explanation.counterexample);
}

}  // namespace
}  // namespace gallows
