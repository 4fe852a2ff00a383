#include "judging/search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judging/testing.hpp"
#include "support/interrupt.hpp"
#include "support/parallel.hpp"

namespace gallows {
namespace {

JuryError trouble_on(const Task& task, const Blob& input, const JuryError& error) {
  return JuryError{fmt::format("on the input `{}`, {}", task.explainer().one_line(input.text(1024)),
                               error.what())};
}

}  // namespace

SearchInput generated_input(const Task& task, const std::string& seed) {
  const auto [input, cases, recipe] = task.generate(seed).value();
  try {
    TestCase test = task.test_for(input);
    test.name = seed;
    test.recipe = recipe;
    return {test, cases};
  } catch (const JuryError& error) {
    throw JuryError(
        fmt::format("{} (repeat it with --seed {})", trouble_on(task, input, error).what(), seed));
  }
}

std::string numbered_seed(const std::string& seed, std::size_t number) {
  return number == 0 ? seed : seed + '.' + std::to_string(number);
}

SearchInput numbered_input(const Task& task, const std::string& seed, std::size_t number,
                           std::size_t jobs) {
  constexpr std::size_t batch = 32;
  // Most bugs show at once, and then no batch is needed.
  if (number % batch == batch / 8) {
    const std::size_t first = number + jobs * batch / 4;
    std::vector<std::string> seeds;
    for (std::size_t i = first; i < first + batch; ++i) seeds.push_back(numbered_seed(seed, i));
    task.generate_ahead(seeds);
  }
  return generated_input(task, numbered_seed(seed, number));
}

Search::Search(const Runnable& program, Runner sanitized,
               std::function<void(const SearchFigures&)> on_progress)
    : program_(&program), sanitized_(std::move(sanitized)), on_progress_(std::move(on_progress)) {}

void Search::run(const SearchBudget& budget, const std::function<void(std::size_t worker)>& work) {
  end_ = {elapsed() + budget.seconds,
          figures_.runs + std::min(budget.runs, UINT64_MAX - figures_.runs)};
  for_each_index(program_->jobs, program_->jobs, [&](std::size_t worker) {
    try {
      work(worker);
    } catch (const Error&) {
      const std::scoped_lock lock(mutex_);
      stopped_ = true;
      // Trouble that comes after a failure must not lose it.
      if (!failure_) throw;
    } catch (...) {
      stopped_ = true;
      throw;
    }
  });
}

bool Search::goes_on() const {
  const std::scoped_lock lock(mutex_);
  // Inputs that have started count, so that threads do not overshoot.
  return !stopped_ && elapsed() < end_.seconds &&
         std::max<std::uint64_t>(figures_.runs, results_.size()) < end_.runs;
}

double Search::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Search::try_inputs(const std::function<SearchInput(std::size_t number)>& input_for,
                        double end) {
  for (;;) {
    throw_if_interrupted();
    std::unique_lock lock(mutex_);
    const std::size_t number = results_.size();
    if (number > 0 && (!goes_on() || elapsed() >= end)) return;
    results_.emplace_back();
    lock.unlock();
    try_numbered(input_for(number), number);
  }
}

bool Search::try_input(const SearchInput& input) {
  std::unique_lock lock(mutex_);
  if (failure_) return false;
  const std::size_t number = results_.size();
  results_.emplace_back();
  lock.unlock();
  return try_numbered(input, number);
}

void Search::count(std::uint64_t runs, std::uint64_t cases) {
  const std::scoped_lock lock(mutex_);
  figures_ = {figures_.runs + runs, figures_.cases + cases, elapsed()};
  on_progress_(figures_);
}

bool Search::try_numbered(const SearchInput& input, std::size_t number) {
  FoundFailure tried{input.test, judge_run(*program_, input.test)};
  if (tried.run.verdict == Verdict::ac && sanitized_ && input.under_sanitizers_too) {
    Run checked = judge_run(*program_->task, sanitized_, input.test, program_->limits);
    // The limits are the ordinary build's to keep.
    if (checked.verdict != Verdict::ac && checked.usage.exceeded == Exceeded::nothing)
      tried = {input.test, std::move(checked), true};
  }
  const bool fails = tried.run.verdict != Verdict::ac;
  if (fails && !input.test.recipe.empty()) {
    try {
      program_->task->confirm_answer(input.test);
    } catch (const JuryError& error) {
      throw trouble_on(*program_->task, input.test.input, error);
    }
  }

  const std::scoped_lock lock(mutex_);
  const bool earlier_one_failed = number >= results_.size();
  if (earlier_one_failed) return fails;
  count(1, input.cases);
  results_[number] = result_of(input.test.name, tried.run);
  if (fails) {
    results_.resize(number + 1);
    failure_ = std::move(tried);
    stopped_ = true;
  }
  return fails;
}

}  // namespace gallows
