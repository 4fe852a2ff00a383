#include "checker/program/stress.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "checker/program/judging.hpp"
#include "generator/generator.hpp"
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

struct Search {
  /// They end with the first that failed, if one did.
  std::vector<TestResult> tests;
  std::uint64_t rounds = 0;
  std::optional<Run> failure;
};

Search search_for_failure(const Runner& runner, const Stressing& stressing) {
  const auto start = std::chrono::steady_clock::now();
  Search search;
  std::mutex mutex;
  run_in_parallel(stressing.jobs, [&] {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::unique_lock lock(mutex);
    const std::size_t index = search.tests.size();
    if (search.failure || (index > 0 && elapsed.count() >= stressing.seconds)) return false;
    search.tests.emplace_back();
    lock.unlock();

    stressing.progress(elapsed.count() / stressing.seconds);
    const std::string seed = stressing.seed + (index == 0 ? "" : '.' + std::to_string(index));
    const Rounds input = input_for(seed, stressing.conditions.rules);
    Run run =
        attempt(runner, task_for(input, stressing.conditions.rules.strokes), stressing.conditions);

    lock.lock();
    search.rounds += input.size();
    const bool earlier_one_failed = index >= search.tests.size();
    if (earlier_one_failed) return false;
    search.tests[index] = result_of(seed, run);
    if (run.verdict != Verdict::ac) {
      search.tests.resize(index + 1);
      search.failure = std::move(run);
    }
    return true;
  });
  return search;
}

}  // namespace

Stressed stress(const Submission& submission, const Stressing& stressing) {
  Stressed result;
  const auto judge = [&](const Program& program) {
    const Runnable runnable = as_runnable(program, stressing.conditions, stressing.jobs);
    const Search search = search_for_failure(runnable.run, stressing);
    result.rounds = search.rounds;
    SolutionResult solution{.path = "", .verdict = Verdict::ac, .tests = search.tests};
    if (!search.failure) return solution;

    const Rounds input = input_for(search.tests.back().name, stressing.conditions.rules);
    result.failing_input =
        record_found_failure(solution, runnable, input_text(input), *search.failure);
    return solution;
  };
  result.solution = build_and_judge(stressing.sandbox, submission, {stressing.checks}, judge);
  return result;
}

}  // namespace gallows
