#include "task/user/solutions.hpp"

#include <fmt/format.h>

namespace gallows {

RightSolutions::RightSolutions(const Sandbox& sandbox, const std::vector<JurySource>& sources,
                               std::vector<TestCase> trial_tests, Check check, Sink warn)
    : trial_tests_(std::move(trial_tests)), check_(std::move(check)), warn_(std::move(warn)) {
  for (const JurySource& source : sources)
    all_.emplace_back(sandbox, source.is_typed ? "reference" : "accepted solution", source);
}

std::string RightSolutions::failure_on(const TestCase& test, const JuryProgram& solution) const {
  // A brute force may need far longer, which is not held against it.
  constexpr double seconds = 2;
  const Execution execution = solution.run(test.input, seconds);
  if (execution.usage.exceeded != Exceeded::nothing) return "";
  if (!execution.succeeded()) return "it " + solution.mishap(execution);
  return check_(test, execution.output).message;
}

bool RightSolutions::is_trusted(const JuryProgram& solution) const {
  const std::scoped_lock lock(mutex_);
  if (trust_.contains(&solution)) return trust_[&solution];
  try {
    solution.program();
    for (const TestCase& test : trial_tests_) {
      const std::string failure = failure_on(test, solution);
      if (!failure.empty())
        throw JuryError(
            fmt::format("{} fails the test {}: {}", solution.title(), test.name, failure));
    }
    return trust_[&solution] = true;
  } catch (const JuryError& error) {
    if (solution.source().is_typed) throw;
    warn_(fmt::format("{}; it is not used", error.what()));
    return trust_[&solution] = false;
  }
}

void RightSolutions::distrust(const JuryProgram& solution) const {
  const std::scoped_lock lock(mutex_);
  trust_[&solution] = false;
}

const JuryProgram* RightSolutions::reference() const {
  for (const JuryProgram& solution : all_) {
    if (is_trusted(solution)) return &solution;
  }
  return nullptr;
}

RightSolutions::Answer RightSolutions::answer(const Blob& input, double seconds) const {
  const JuryProgram* const solution = reference();
  if (solution == nullptr) return {};
  const Execution execution = solution->run(input, seconds);
  if (!ended_well(execution))
    throw JuryError(solution->title() + ' ' + solution->mishap(execution));
  return {fit_to_keep(execution.output), execution.usage.cpu_seconds};
}

void RightSolutions::require_agreement(const TestCase& test) const {
  const JuryProgram* const first = reference();
  for (const JuryProgram& other : all_) {
    if (&other == first || !is_trusted(other)) continue;
    const std::string failure = failure_on(test, other);
    if (!failure.empty())
      throw JuryError(fmt::format("{} and {} disagree; of the second, {}", first->title(),
                                  other.title(), failure));
  }
}

void RightSolutions::require_time(const TestCase& test, const Language& language,
                                  double seconds) const {
  for (const JuryProgram& solution : all_) {
    const JurySource& source = solution.source();
    if (source.is_typed || source.language != &language || !is_trusted(solution)) continue;
    const std::scoped_lock lock(mutex_);
    const auto [timeout, is_new] = timeouts_.try_emplace({&solution, test.name});
    if (is_new) timeout->second = solution.run(test.input, seconds).usage.exceeded == Exceeded::cpu;
    if (timeout->second)
      throw JuryError(fmt::format(
          "it takes over {} s on the test {}, but so does {}; give a --time-limit that suits "
          "CPython on this machine",
          seconds, test.name, solution.title()));
  }
}

}  // namespace gallows
