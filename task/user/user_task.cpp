#include "task/user/user_task.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/parallel.hpp"
#include "support/spool.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// It may be a brute force.
constexpr double reference_seconds = 30;

/// The few smallest that have answers.
std::vector<TestCase> smallest_tests(const TaskFiles& files, std::size_t count) {
  std::vector<TestCase> tests;
  for (const TestCase& test : files.tests) {
    if (!test.copy_of && test.has_answer) tests.push_back(test);
  }
  std::ranges::stable_sort(tests, {}, [](const TestCase& test) { return test.input.size(); });
  tests.resize(std::min(tests.size(), count));
  return tests;
}

}  // namespace

UserTask::UserTask(const Sandbox& sandbox, TaskFiles files, UserTaskOptions options)
    : files_(std::move(files)),
      options_(std::move(options)),
      validators_(sandbox, files_.validators),
      solutions_(sandbox, files_.solutions, smallest_tests(files_, options_.is_under_audit ? 0 : 3),
                 std::bind_front(&UserTask::check, this), options_.warn) {
  for (const JurySource& source : files_.checkers)
    checkers_.emplace_back(sandbox, "checker", source);
  const std::vector<TestCase> smallest = smallest_tests(files_, options_.is_under_audit ? 0 : 1);
  const std::optional<JurySource>& source = files_.generator;
  const bool has_typed_reference = !files_.solutions.empty() && files_.solutions.front().is_typed;
  const std::array<std::function<void()>, 4> steps{
      [&] {
        try {
          if (source) generator_.emplace(sandbox, *source, options_.generator_arguments);
        } catch (const JuryError& error) {
          if (source->is_typed) throw;
          options_.warn(fmt::format("{}; it is not used", error.what()));
        }
      },
      [&] { try_checkers(); },
      [&] {
        if (source || has_typed_reference) solutions_.reference();
      },
      [&] {
        validators_.try_out(smallest.empty() ? nullptr : smallest.data(),
                            source || options_.is_under_audit, options_.warn);
      }};
  for_each_index(steps.size(), options_.jobs, [&](std::size_t i) { steps[i](); });
  if (generator_) try_generator();
  answer_and_validate_tests();
}

CheckerConvention UserTask::convention() const {
  return files_.is_kattis && !files_.checkers.front().is_typed ? CheckerConvention::kattis
                                                               : CheckerConvention::testlib;
}

/// Only a run tells whether a checker gives points.
void UserTask::try_checkers() const {
  for (const JuryProgram& checker : checkers_) {
    checker.program();
    if (files_.tests.empty()) continue;
    try {
      run_checker(checker, convention(), files_.tests.back(), files_.tests.back().answer, true);
    } catch (const ScoringChecker&) {
      throw;
    } catch (const JuryError&) {
      // An answer need not have the form of an output.
      continue;
    }
  }
}

/// A package's generator may be meant for other arguments than a seed.
void UserTask::try_generator() {
  const bool is_typed = files_.generator->is_typed;
  try {
    const Blob first = generate("trial").value().input;
    for (int seed = 1; seed <= 20; ++seed) {
      if (generate(fmt::format("trial {}", seed)).value().input != first) return;
    }
    const std::string trouble =
        generator_->program().title() + " does not take a seed: it always prints the same";
    if (!is_typed) throw JuryError(trouble);
    options_.warn(trouble);
  } catch (const JuryError& error) {
    if (is_typed) throw;
    options_.warn(fmt::format("{}; it is not used", error.what()));
    generator_.reset();
  }
}

void UserTask::answer_and_validate_tests() {
  std::vector<TestCase>& tests = files_.tests;
  if (!options_.is_under_audit)
    for_each_index(tests.size(), options_.jobs,
                   [&](std::size_t i) { validators_.require_legal(tests[i]); });
  if (std::ranges::all_of(tests, &TestCase::has_answer)) return;
  if (solutions_.reference() == nullptr)
    throw JuryError("some tests have no answer, and no solution can give one");
  Spool answers;
  std::mutex mutex;
  for_each_index(tests.size(), options_.jobs, [&](std::size_t i) {
    TestCase& test = tests[i];
    if (std::exchange(test.has_answer, true)) return;
    try {
      const Blob text = answer(test.input);
      const std::scoped_lock lock(mutex);
      copy(text.open(), [&](std::string_view piece) { answers.write(piece); });
      test.answer = answers.cut();
    } catch (const JuryError& error) {
      throw JuryError(fmt::format("on the test {}, {}", test.name, error.what()));
    }
  });
}

Blob UserTask::answer(const Blob& input) const {
  return solutions_.answer(input, reference_seconds).text;
}

TestCase UserTask::test_for(const Blob& input) const {
  return {.name = "",
          .description = "",
          .input = input,
          .answer = answer(input),
          .has_answer = solutions_.reference() != nullptr,
          .is_stated_sample = false,
          .checker_arguments = files_.checker_arguments};
}

CheckResult UserTask::check(const TestCase& test, const Blob& output) const {
  if (!test.has_answer) return {};
  if (checkers_.empty())
    return compare_output(test.answer, output, files_.comparison_for(test.checker_arguments));
  for (const JuryProgram& checker : checkers_) {
    CheckResult result = run_checker(checker, convention(), test, output,
                                     !options_.keeps_tests_secret || is_sample(test));
    if (result.verdict != Verdict::ac) return result;
  }
  return {};
}

std::optional<Generated> UserTask::generate(const std::string& seed) const {
  constexpr int most_tries = 100;
  if (!generator_) return std::nullopt;
  for (int tries = 1;; ++tries) {
    const TapeRecipe recipe =
        recipe_for_seed(tries == 1 ? seed : fmt::format("{}/{}", seed, tries));
    const std::optional<Blob> ready = batches_.take(recipe);
    const Blob input = ready ? *ready : generator_->make(recipe).input;
    const std::optional<std::string> objection = validators_.objection_to(input);
    if (!objection) return Generated{input, 1, recipe_text(recipe)};
    const std::string title = generator_->program().title();
    if (tries == most_tries)
      throw JuryError(
          fmt::format("{} made {} illegal inputs in a row: {}", title, tries, *objection));
    if (!has_told_of_illegal_input_.exchange(true))
      options_.warn(fmt::format("{} makes illegal inputs, which are not used: on {}, {}", title,
                                quote(one_line(input.text(1024))), *objection));
  }
}

void UserTask::generate_ahead(const std::vector<std::string>& seeds) const {
  std::vector<TapeRecipe> recipes;
  std::ranges::transform(seeds, std::back_inserter(recipes), recipe_for_seed);
  if (generator_) batches_.make_ahead(*generator_, recipes);
}

void UserTask::confirm_answer(const TestCase& test) const {
  const JuryProgram* const reference = solutions_.reference();
  if (reference == nullptr) return;
  const CheckResult own = check(test, test.answer);
  if (own.verdict != Verdict::ac)
    throw JuryError(
        fmt::format("the output of {} is wrong too: {}", reference->title(), own.message));
  solutions_.require_agreement(test);
}

void UserTask::confirm_timeout(const TestCase& test, const Language& language) const {
  // Many contests set their limits for PyPy, which is several times as fast as CPython.
  if (options_.has_its_own_time_limit && language.syntax == Syntax::python)
    solutions_.require_time(test, language, files_.limits.seconds.value());
}

std::vector<Blob> UserTask::plain_inputs() const {
  if (files_.tests.size() >= 2 || !generator_) return {};
  return {generate("plain").value().input, generate("also plain").value().input};
}

std::vector<TestCase> UserTask::own_tests() const {
  std::vector<TestCase> tests = smallest_tests(files_, 6);
  std::erase_if(tests,
                [](const TestCase& test) { return test.input.size() + test.answer.size() > mib; });
  return tests;
}

bool UserTask::shows_better(const TestCase& test, const TestCase& earlier) const {
  const auto drawback = [&](const TestCase& each) {
    return std::pair(options_.keeps_tests_secret && !is_sample(each), each.input.size());
  };
  return drawback(test) < drawback(earlier);
}

/// The same tokens do, unless a sample has them too.
bool UserTask::gives_away(const std::string& input, const TestCase& test) const {
  const auto has_those_tokens = [&](const TestCase& each) {
    return compare_output(each.input, input, {Whitespace::any}).verdict == Verdict::ac;
  };
  return has_those_tokens(test) && std::ranges::none_of(files_.tests, [&](const TestCase& each) {
           return is_sample(each) && has_those_tokens(each);
         });
}

}  // namespace gallows
