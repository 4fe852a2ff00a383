#include "checker/program/stress.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "checker/program/judging.hpp"
#include "generator/generator.hpp"
#include "reference/scanner.hpp"
#include "support/parallel.hpp"

namespace gallows {
namespace {

/// Most inputs have thousands of rounds; some have few, for what goes wrong at the ends of a file,
/// and some as many as are allowed.
Rounds input_for(const std::string& seed, const Rules& rules) {
  Random random("size " + seed);
  std::size_t rounds = 2000;
  if (random.one_in(4)) rounds = random.between<std::size_t>(1, 5);
  if (random.one_in(16)) rounds = Rules{}.max_rounds;
  // Long lines take the place of rounds, so that an input stays within tens of megabytes.
  const std::size_t affordable = 1 + (std::size_t{32} << 20) / (rules.max_word + rules.max_guesses);
  return Generator({rules, seed}).generate(std::min({rounds, rules.max_rounds, affordable}));
}

struct Failure {
  std::size_t index;
  Attempt attempt;
};

}  // namespace

Stressed stress(const Submission& submission, const Stressing& stressing) {
  const auto seed_of = [&](std::size_t index) {
    return index == 0 ? stressing.seed : stressing.seed + '.' + std::to_string(index);
  };
  const Rules& rules = stressing.conditions.rules;
  Stressed result;
  const auto judge = [&](const Program& program, SolutionResult& solution) {
    const auto start = std::chrono::steady_clock::now();
    std::optional<Failure> first;
    std::mutex mutex;
    run_in_parallel(stressing.jobs, [&] {
      const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
      std::unique_lock lock(mutex);
      const std::size_t index = solution.tests.size();
      if (first || (index > 0 && elapsed.count() >= stressing.seconds)) return false;
      solution.tests.emplace_back();
      lock.unlock();
      stressing.progress(elapsed.count() / stressing.seconds);
      const Rounds input = input_for(seed_of(index), rules);
      Attempt run = attempt(program, input, stressing.conditions);
      lock.lock();
      solution.tests[index] = result_of(seed_of(index), run);
      result.rounds += input.size();
      if (run.ruling != Ruling::ac && (!first || index < first->index))
        first = {index, std::move(run)};
      return true;
    });
    if (!first) return;
    solution.tests.resize(first->index + 1);
    result.failing_input = input_for(seed_of(first->index), rules);
    Investigator(stressing.conditions, "1")
        .investigate(solution, program, input_text(result.failing_input), first->attempt, {},
                     stressing.jobs);
    if (solution.counterexample) {
      result.failing_input = read_rounds(text_source(solution.counterexample->input));
    }
  };
  result.solution = build_and_judge(stressing.sandbox, submission, stressing.sanitize, judge);
  return result;
}

}  // namespace gallows
