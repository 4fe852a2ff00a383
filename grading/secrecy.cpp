#include "grading/secrecy.hpp"

namespace gallows {
namespace {

bool is_small(const Counterexample& example, const Task& task) {
  constexpr std::size_t most_bytes = std::size_t{32} << 10;
  return example.input.text.size() <= most_bytes && task.explainer().tells_little(example);
}

void withhold_counterexample(Explanation& found, const std::string& reason) {
  found.counterexample.reset();
  found.hint += found.hint.empty() ? reason : "; " + reason;
}

}  // namespace

void keep_tests_secret(SolutionResult& solution, const Task& task) {
  if (solution.tests.empty()) return;
  Explanation& found = solution.explanation;
  if (found.counterexample && !is_small(*found.counterexample, task)) {
    withhold_counterexample(found,
                            "no small input was found that shows it, and the test is secret");
  } else if (found.counterexample && is_a_secret_test(found.counterexample->input.text, task)) {
    withhold_counterexample(found, "the smallest input that shows it is one of the secret tests");
  }
  if (!found.counterexample) {
    found.errors.clear();
    solution.details.clear();
  } else if (auto& passing = found.counterexample->nearest_passing;
             passing && is_a_secret_test(passing->text, task)) {
    passing.reset();
  }
  for (Cause& cause : found.causes) {
    const bool input_is_shown = cause.seen_on == SeenOn::public_input ||
                                (cause.seen_on == SeenOn::counterexample && found.counterexample);
    if (!input_is_shown && !cause.discreet_message.empty()) cause.message = cause.discreet_message;
  }
}

}  // namespace gallows
