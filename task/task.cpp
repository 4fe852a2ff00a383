// What a task does unless it knows better.
#include "task/task.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gallows {

std::optional<Generated> Task::generate(const std::string& /*seed*/) const { return std::nullopt; }

LenientChecker Task::lenient_checker() const { return nullptr; }

const Shrinker& Task::shrinker() const {
  static const Shrinker none;
  return none;
}

const Explainer& Task::explainer() const {
  static const Explainer none;
  return none;
}

bool is_a_secret_test(const std::string& input, const Task& task) {
  return std::ranges::any_of(task.tests(), [&](const TestCase& test) {
    return !is_sample(test) && task.explainer().gives_away(input, test);
  });
}

std::optional<Blob> Shrinker::failing_part(const Blob& input, const Retry& /*retry*/) const {
  constexpr std::uint64_t most_bytes = std::uint64_t{16} << 20;
  return input.size() <= most_bytes ? std::optional(input) : std::nullopt;
}

std::optional<ShrunkInput> Shrinker::guess(const Run& /*failure*/, const Retry& /*retry*/) const {
  return std::nullopt;
}

ShrunkInput Shrinker::shrink(const TestCase& test, const Retry& /*retry*/,
                             std::size_t /*most_runs*/) const {
  return {test.input};
}

std::optional<ShrunkInput> Shrinker::shrink_by_causes(const Blob& /*input*/, Verdict /*verdict*/,
                                                      const Causes& /*causes*/) const {
  return std::nullopt;
}

std::vector<Blob> Shrinker::neighbours(const Blob& /*input*/) const { return {}; }

std::string Explainer::one_line(const std::string& input) const {
  constexpr std::size_t longest = 200;
  std::string_view rest = first_bytes(input, longest);
  std::string line(take_line(rest));
  while (!rest.empty()) (line += " / ") += take_line(rest);
  return input.size() > longest ? line + " ..." : line;
}

bool Explainer::gives_away(const std::string& input, const TestCase& test) const {
  return test.input == Blob(input);
}

}  // namespace gallows
