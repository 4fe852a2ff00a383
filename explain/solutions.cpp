#include "explain/solutions.hpp"

#include <algorithm>
#include <atomic>

#include "explain/detectors.hpp"
#include "explain/explanation.hpp"
#include "support/parallel.hpp"

namespace gallows {
namespace {

/// The test that it fails, as small as that could be made.
TestCase shrunk(TestCase test, const SolutionResult& solution) {
  if (const std::optional<Counterexample>& example = solution.explanation.counterexample) {
    test.input = example->input.text;
    test.answer = example->expected;
  }
  return test;
}

void record_failure(SolutionResult& solution, const Runnable& program, const TestCase& test,
                    const Run& failure) {
  solution.verdict = failure.verdict;
  solution.message = failure.message;
  solution.line = failure.difference ? failure.difference->line : 0;
  solution.explanation = explain_failure(program, test, failure);
  if (failure.verdict == Verdict::re) solution.details = solution.explanation.errors;
  if (program.code.text.empty() || solution.explanation.flaky) return;
  solution.failed = {program.language, program.code, {test}};
  if (solution.explanation.counterexample)
    solution.failed->tests.insert(solution.failed->tests.begin(), shrunk(test, solution));
}

/// The results of a source that has been run already.
const KnownRight* known_results_of(const Submission& submission, const JudgeOptions& options) try {
  if (options.checks != Checks::none) return nullptr;
  std::optional<Code> code;
  for (const KnownRight& known : options.known_right) {
    if (known.language != submission.language || !known.code.neighbours.empty()) continue;
    if (!code) code = code_of(submission);
    if (known.code.text == code->text) return &known;
  }
  return nullptr;
} catch (const Error&) {
  return nullptr;
}

}  // namespace

SolutionResult compile_error_of(const Code& code, const CompileError& error) {
  SolutionResult solution{"", Verdict::ce, error.what(), error.details};
  const bool compiler_spoke = !error.details.empty();
  solution.explanation.causes = {
      compiler_spoke
          ? build_cause(code, error.details)
          : Cause{CauseKind::build, std::string("It cannot be built: ") + error.what() + '.'}};
  return solution;
}

SolutionResult build_and_judge(const Sandbox& sandbox, const Submission& submission,
                               const BuildOptions& options,
                               const std::function<SolutionResult(const Program&)>& judge) {
  if (submission.language == nullptr)
    return {submission.path, Verdict::unjudged, submission.problem};
  const Language& language = *submission.language;
  SolutionResult solution;
  Code code;
  try {
    if (language.build.empty()) {
      solution = judge(Program(sandbox, submission.path));
    } else {
      code = code_of(submission);
      const Program program(sandbox, language, code, options);
      solution = judge(program);
      solution.note = program.note();
    }
  } catch (const CompileError& error) {
    solution = compile_error_of(code, error);
  } catch (const std::runtime_error& error) {
    solution = {"", Verdict::unjudged, error.what()};
  }
  solution.path = submission.path;
  for (const Cause& cause : solution.explanation.causes) {
    if (cause.line == 0) continue;
    solution.sources[cause.file] =
        cause.file == code.name ? code.text : code.neighbours[cause.file];
  }
  return solution;
}

SolutionResult result_from(const std::vector<Run>& runs, Runnable program) {
  const std::vector<TestCase>& tests = program.task->tests();
  SolutionResult solution{.path = "", .verdict = Verdict::ac};
  for (std::size_t i = 0; i < runs.size(); ++i)
    solution.tests.push_back(result_of(tests[i].name, runs[i]));
  if (!program.task->explainer().has_own_tests()) program.test_runs = runs;
  program.keeps_timing_out = std::ranges::count(runs, Verdict::unjudged, &Run::verdict) > 0;
  const auto first = static_cast<std::size_t>(
      std::ranges::find_if(runs, [](const Run& run) { return run.verdict != Verdict::ac; }) -
      runs.begin());
  if (first == runs.size()) return solution;
  std::size_t shown = first;
  for (std::size_t i = first; i < runs.size(); ++i) {
    if (runs[i].verdict == runs[first].verdict &&
        program.task->explainer().shows_better(tests[i], tests[shown]))
      shown = i;
  }
  if (shown != first) solution.explained_test = tests[shown].name;
  record_failure(solution, program, tests[shown], runs[shown]);
  return solution;
}

std::vector<SolutionResult> judge_all(const Sandbox& sandbox,
                                      const std::vector<Submission>& submissions,
                                      const JudgeOptions& options) {
  const std::size_t jobs_each =
      std::max<std::size_t>(1, options.jobs / std::max<std::size_t>(1, submissions.size()));
  // A submission's steps are its tests, and one more for all else.
  const std::size_t steps_each = options.task.tests().size() + 1;
  std::atomic<std::size_t> steps_done = 0;
  const auto advance = [&](std::size_t steps) {
    options.progress(static_cast<double>(steps_done += steps) /
                     static_cast<double>(steps_each * submissions.size()));
  };

  const auto library = library_for(sandbox, submissions, options.checks);
  const BuildOptions building{options.checks, library.get()};

  std::vector<SolutionResult> solutions(submissions.size());
  for_each_index(submissions.size(), options.jobs, [&](std::size_t index) {
    std::size_t steps_left = steps_each;
    const auto step = [&] {
      --steps_left;
      advance(1);
    };
    const auto judge = [&](const Program& program) {
      const Runnable runnable = as_runnable(program, options.task, options.limits, jobs_each);
      return result_from(run_tests(runnable, step), runnable);
    };
    const Submission& submission = submissions[index];
    const KnownRight* const known = known_results_of(submission, options);
    solutions[index] =
        known != nullptr
            ? SolutionResult{.path = submission.path, .verdict = Verdict::ac, .tests = known->tests}
            : build_and_judge(sandbox, submission, building, judge);
    advance(steps_left);
  });
  return solutions;
}

SearchResult result_from(const Search& search, const Runnable& program) {
  SearchResult result{.solution = {.path = "", .verdict = Verdict::ac, .tests = search.results()},
                      .cases = search.figures().cases};
  if (const std::optional<FoundFailure>& failure = search.failure()) {
    record_failure(result.solution, program, failure->test, failure->run);
    result.failing = shrunk(failure->test, result.solution);
  }
  return result;
}

Fuzzed build_and_fuzz(const Sandbox& sandbox, const Submission& submission,
                      const std::function<Fuzzed(const Program&)>& fuzz) {
  Fuzzed fuzzed;
  const auto judge = [&](const Program& program) {
    fuzzed = fuzz(program);
    return fuzzed.result.solution;
  };
  fuzzed.result.solution = build_and_judge(sandbox, submission, {}, judge);
  return fuzzed;
}

Fuzzed fuzzed_from(const Search& search, const Runnable& ordinary, const Runnable& sanitized,
                   const FuzzFigures& figures, std::size_t tests_first) {
  const std::optional<FoundFailure>& failure = search.failure();
  const bool needs_sanitizers = failure && failure->needs_sanitizers;
  Fuzzed fuzzed{result_from(search, needs_sanitizers ? sanitized : ordinary), figures,
                needs_sanitizers};
  // Of the inputs that were mutated, only one that fails is listed.
  std::vector<TestResult>& listed = fuzzed.result.solution.tests;
  if (listed.size() > tests_first)
    listed.erase(listed.begin() + static_cast<std::ptrdiff_t>(tests_first),
                 listed.end() - (failure ? 1 : 0));
  return fuzzed;
}

SearchResult stress(const Sandbox& sandbox, const Submission& submission,
                    const JudgeOptions& options, const std::string& seed,
                    const SearchBudget& budget) {
  const auto input_for = [&](std::size_t number) {
    return numbered_input(options.task, seed, number, options.jobs);
  };
  const auto show = [&](const SearchFigures& figures) {
    options.progress(
        std::max(figures.seconds / budget.seconds,
                 static_cast<double>(figures.runs) / static_cast<double>(budget.runs)));
  };
  SearchResult result;
  const auto judge = [&](const Program& program) {
    const Runnable runnable = as_runnable(program, options.task, options.limits, options.jobs);
    Search search(runnable, nullptr, show);
    search.run(budget, [&](std::size_t) { search.try_inputs(input_for); });
    result = result_from(search, runnable);
    return result.solution;
  };
  result.solution = build_and_judge(sandbox, submission, {options.checks}, judge);
  return result;
}

}  // namespace gallows
