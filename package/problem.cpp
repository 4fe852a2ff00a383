#include "package/problem.hpp"

#include <algorithm>

#include "generator/suite/topics.hpp"
#include "reference/answer.hpp"
#include "support/text.hpp"

namespace gallows {

std::vector<Subtask> subtasks_of(const Problem& problem) {
  const bool scored = !problem.groups.empty();
  std::vector<Subtask> subtasks;
  for (const Group& group : scored ? problem.groups : Groups{{"", 100}}) {
    Subtask& subtask = subtasks.emplace_back(Subtask{group, {}});
    for (std::size_t i = 0; i < problem.tests.size(); ++i) {
      if (!scored || problem.tests[i].group == group.name) subtask.tests.push_back(i);
    }
  }
  return subtasks;
}

int total_points(const Problem& problem) {
  int total = problem.groups.empty() ? 100 : 0;
  for (const Group& group : problem.groups) total += group.points;
  return total;
}

double seconds_for(const TestCase& test, const Problem& problem) {
  const bool is_small = test.input.size() < small_test_bytes;
  return is_small ? problem.small_test_seconds.value_or(problem.time_limit_seconds)
                  : problem.time_limit_seconds;
}

double summed_limit_seconds(const Problem& problem) {
  return problem.is_time_limit_chosen ? problem.time_limit_seconds : usual_total_seconds;
}

std::vector<TestCase> samples_of(const Problem& problem) {
  std::vector<TestCase> samples;
  std::ranges::copy_if(problem.tests, std::back_inserter(samples), is_sample);
  if (!samples.empty()) return samples;
  const Rounds rounds = sample_rounds(problem.rules);
  return {{"sample", "The sample from the statement", input_text(rounds),
           answer_text(rounds, problem.rules.strokes)}};
}

std::uint64_t output_limit_mib(const Problem& problem) {
  std::uint64_t limit = 8;
  for (const TestCase& test : problem.tests)
    limit = std::max(limit, (2 * test.answer.size() >> 20) + 1);
  return limit;
}

std::string plain_name(std::string_view text, std::string_view also) {
  std::string name;
  for (const char byte : text) {
    if (is_letter(byte) || is_digit(byte) || also.find(byte) != std::string_view::npos)
      name += to_lower(byte);
  }
  return name;
}

}  // namespace gallows
