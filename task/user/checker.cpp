#include "task/user/checker.hpp"

#include <fmt/format.h>

namespace gallows {
namespace {

/// What Kattis' format calls typical.
constexpr double checker_seconds = 60;
constexpr std::size_t longest_checker_message = 4096;

/// What a checker made of an output. It has no verdict if the checker failed.
struct Checked {
  Execution execution;
  std::optional<Verdict> verdict = {};
  std::string words = {};
  bool gives_points = false;
};

bool ran_to_its_end(const Execution& execution) {
  return execution.usage.signal == 0 && execution.usage.exceeded == Exceeded::nothing;
}

Checked call_as_kattis(const JuryProgram& checker, const TestCase& test, const Blob& output) {
  Call call{{"input", "answer", "./"}, {{"input", test.input}, {"answer", test.answer}}};
  append(call.arguments, test.checker_arguments);
  for (const char* name : {"judgemessage.txt", "judgeerror.txt", "teammessage.txt",
                           "diffposition.txt", "score.txt", "score_multiplier.txt"})
    call.files.push_back({name, "", true});
  Checked checked{checker.run(output, checker_seconds, call)};
  const Execution& execution = checked.execution;
  for (const char* name : {"judgemessage.txt", "judgeerror.txt", "teammessage.txt"}) {
    if (checked.words.empty())
      checked.words = execution.files.at(name).text(longest_checker_message);
  }
  if (execution.usage.exit_code == 42) checked.verdict = Verdict::ac;
  if (execution.usage.exit_code == 43) checked.verdict = Verdict::wa;
  if (checked.verdict && checked.words.empty()) checked.words = execution.errors;
  checked.gives_points =
      checked.verdict == Verdict::ac &&
      execution.files.at("score.txt").size() + execution.files.at("score_multiplier.txt").size() >
          0;
  return checked;
}

Checked call_as_testlib(const JuryProgram& checker, const TestCase& test, const Blob& output) {
  const Call call{{"input", "output", "answer"},
                  {{"input", test.input}, {"output", output}, {"answer", test.answer}}};
  Checked checked{checker.run("", checker_seconds, call)};
  const Execution& execution = checked.execution;
  if (threw_exception(execution)) return checked;
  checked.words =
      execution.errors.empty() ? execution.output.text(longest_checker_message) : execution.errors;
  switch (execution.usage.exit_code) {
    case 0: checked.verdict = Verdict::ac; break;
    // The output is wrong, has more after its end, or ends too soon.
    case 1:
    case 4:
    case 8: checked.verdict = Verdict::wa; break;
    case 2: checked.verdict = Verdict::pe; break;
    case 7: checked.gives_points = true; break;
    default: checked.words.clear();
  }
  return checked;
}

}  // namespace

CheckResult run_checker(const JuryProgram& checker, CheckerConvention convention,
                        const TestCase& test, const Blob& output, bool may_quote) {
  const auto [execution, verdict, words, gives_points] =
      (convention == CheckerConvention::kattis ? call_as_kattis : call_as_testlib)(checker, test,
                                                                                   output);
  if (gives_points)
    throw ScoringChecker(checker.title() +
                         " is a scoring validator, which Gallows cannot judge with");
  if (!verdict || !ran_to_its_end(execution)) {
    const bool has_words = may_quote && !words.empty();
    throw JuryError(fmt::format("{} fails{}: it {}{}", checker.title(),
                                test.name.empty() ? "" : " on " + test.name,
                                checker.mishap(execution, may_quote && !has_words),
                                has_words ? ": " + on_one_line(words) : ""));
  }
  if (verdict == Verdict::ac) return {};
  return {*verdict, words.empty() ? "the checker rejects the output"
                                  : "the checker says: " + on_one_line(words)};
}

}  // namespace gallows
