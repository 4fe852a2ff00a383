#include "checker/class/secrecy.hpp"

#include <algorithm>
#include <set>

#include "reference/scanner.hpp"

namespace gallows {
namespace {

bool is_same_game(const Round& a, const Round& b) {
  return a.word == b.word && a.guesses == b.guesses;
}

/// However its rounds are numbered.
bool is_a_secret_test(const std::string& input, const std::vector<TestCase>& tests) {
  constexpr std::size_t most_growth_by_numbers = 4;
  const Rounds rounds = read_rounds(text_stream(input));
  return std::ranges::any_of(tests, [&](const TestCase& test) {
    return !is_sample(test) && test.input.size() <= most_growth_by_numbers * input.size() &&
           std::ranges::equal(read_rounds(test.input.open()), rounds, is_same_game);
  });
}

/// A few games tell little of the test that they came from. Many rounds of them are worth showing
/// only if they are all needed.
bool is_small(const Counterexample& example) {
  constexpr std::size_t most_bytes = std::size_t{32} << 10;
  constexpr std::size_t few = 3;
  if (example.input.size() > most_bytes) return false;
  const Rounds rounds = read_rounds(text_stream(example.input));
  std::set<std::pair<std::string, std::string>> games;
  for (const Round& round : rounds) games.emplace(round.word, round.guesses);
  return (example.minimal ? games.size() : rounds.size()) <= few;
}

void withhold_counterexample(Explanation& found, const std::string& reason) {
  found.counterexample.reset();
  found.hint += found.hint.empty() ? reason : "; " + reason;
}

}  // namespace

void keep_tests_secret(SolutionResult& solution, const std::vector<TestCase>& tests) {
  if (solution.tests.empty()) return;
  Explanation& found = solution.explanation;
  if (found.counterexample && !is_small(*found.counterexample)) {
    withhold_counterexample(found,
                            "no small input was found that shows it, and the test is secret");
  } else if (found.counterexample && is_a_secret_test(found.counterexample->input, tests)) {
    withhold_counterexample(found, "the smallest input that shows it is one of the secret tests");
  }
  if (!found.counterexample) {
    found.errors.clear();
    solution.details.clear();
  } else if (auto& passing = found.counterexample->nearest_passing;
             passing && is_a_secret_test(*passing, tests)) {
    passing.reset();
  }
  for (Cause& cause : found.causes) {
    const bool input_is_shown = cause.seen_on == SeenOn::public_input ||
                                (cause.seen_on == SeenOn::counterexample && found.counterexample);
    if (!input_is_shown && !cause.discreet_message.empty()) cause.message = cause.discreet_message;
  }
}

}  // namespace gallows
