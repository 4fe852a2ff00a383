#include "checker/program/fuzzing/campaign.hpp"

#include <chrono>
#include <future>
#include <set>

#include "checker/program/causes/idle_widths.hpp"
#include "checker/program/causes/literals.hpp"
#include "checker/program/fuzzing/search.hpp"
#include "checker/program/judging.hpp"
#include "reference/scanner.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// The builds that only C and C++ have. Either may be missing.
struct Instrumented {
  std::optional<Program> sanitized;
  std::optional<LibFuzzer> libfuzzer;
  /// Why there is no libFuzzer.
  std::string obstacle = "only C and C++ sources run under libFuzzer";

  Instrumented(const Program& program, const Conditions& conditions) {
    const Language& language = program.language();
    if (language.sanitizer_flags.empty()) return;
    Code code = program.code();
    code.text = without_idle_widths(code.text, conditions.rules);
    auto building = std::async(std::launch::async, [&] {
      sanitized.emplace(program.sandbox(), language, code, BuildOptions{Checks::sanitizers});
    });
    try {
      libfuzzer.emplace(program.sandbox(), language, code, conditions.limits);
      obstacle.clear();
    } catch (const Error& error) {
      obstacle = error.what();
    }
    try {
      building.get();
    } catch (const Error&) {
      // What libFuzzer found could not be confirmed.
      libfuzzer.reset();
      obstacle = language.build.front() + " cannot build it with ASan and UBSan";
    }
  }
};

Literals literals_of(const Code& code) {
  std::set<std::string> seen;
  Literals literals;
  for (const auto& [text, file, line] : literals_in(code)) {
    if (!seen.insert(text).second) continue;
    if (is_digit(text.front())) {
      literals.numbers.push_back(std::stoi(text));
    } else {
      literals.words.push_back(text);
    }
  }
  return literals;
}

/// A few rounds in a row, from a few dozen places in each test.
std::vector<std::string> excerpts_of(const std::vector<TestCase>& tests, const std::string& seed) {
  constexpr int from_each_test = 24;
  Random random(seed);
  std::vector<std::string> excerpts{input_text({{1, "a", "a"}})};
  for (const TestCase& test : tests) {
    const Rounds rounds = read_rounds(test.input.open());
    for (int i = 0; i < from_each_test && !rounds.empty(); ++i) {
      const auto first = rounds.begin() + static_cast<std::ptrdiff_t>(random.below(rounds.size()));
      excerpts.push_back(
          input_text({first, first + std::min<std::ptrdiff_t>(1 + i % 3, rounds.end() - first)}));
    }
  }
  return excerpts;
}

std::optional<Confirmed> first_failure(const std::vector<TestCase>& tests, const Builds& builds,
                                       Fuzzed& fuzzed) {
  const auto start = std::chrono::steady_clock::now();
  for (const TestCase& test : tests) {
    Confirmed tried = builds.run({test.input, test.answer.size()}, true);
    fuzzed.solution.tests.push_back(result_of(test.name, tried.run));
    ++fuzzed.figures.runs;
    fuzzed.figures.rounds += count_rounds(test.input.text());
    fuzzed.figures.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (tried.run.verdict != Verdict::ac) return tried;
  }
  return std::nullopt;
}

/// The verdict does not depend on this, so trouble with it is none of the user's.
std::optional<std::vector<std::size_t>> unreached_lines(const LibFuzzer& libfuzzer,
                                                        const Corpus& corpus,
                                                        const std::vector<TestCase>& tests) {
  std::vector<std::string> inputs = corpus.inputs();
  for (const TestCase& test : tests) inputs.push_back(test.input.text());
  try {
    return libfuzzer.unreached_lines(std::move(inputs));
  } catch (const Error&) {
    return std::nullopt;
  }
}

void fuzz_program(const Program& program, const Campaign& campaign, Corpus& corpus,
                  Fuzzed& fuzzed) {
  const Conditions& conditions = campaign.conditions;
  const Instrumented instrumented(program, conditions);
  const auto runnable_for = [&](bool sanitizers) {
    return as_runnable(sanitizers ? *instrumented.sanitized : program, conditions, campaign.jobs);
  };
  const Builds builds{conditions, runnable_for(false).run,
                      instrumented.sanitized ? runnable_for(true).run : nullptr};
  const LibFuzzer* const libfuzzer = instrumented.libfuzzer ? &*instrumented.libfuzzer : nullptr;

  std::vector<TestCase> tests = campaign.findings;
  for (TestCase& test : build_suite(conditions.rules, campaign.seed).tests)
    tests.push_back(std::move(test));
  FuzzFigures& figures = fuzzed.figures;
  figures = {libfuzzer != nullptr ? Engine::libfuzzer : Engine::mutation, instrumented.obstacle};
  figures.resumed_from = corpus.size();
  corpus.add(excerpts_of(tests, campaign.seed));
  figures.corpus = corpus.size();
  campaign.on_corpus(corpus);

  fuzzed.solution.verdict = Verdict::ac;
  std::optional<Confirmed> failure = first_failure(tests, builds, fuzzed);
  if (!failure) {
    failure =
        find_failure({builds, libfuzzer, literals_of(program.code()), campaign.seed,
                      campaign.seconds, campaign.jobs, campaign.on_progress, campaign.on_corpus},
                     corpus, figures);
    if (failure) fuzzed.solution.tests.push_back(result_of("fuzzed", failure->run));
  }
  if (failure) {
    fuzzed.needs_sanitizers = failure->needs_sanitizers;
    fuzzed.failing_input = record_found_failure(
        fuzzed.solution, runnable_for(failure->needs_sanitizers), failure->input, failure->run);
  } else if (figures.engine == Engine::libfuzzer) {
    figures.unreached_lines = unreached_lines(*libfuzzer, corpus, tests);
  }
}

}  // namespace

Fuzzed fuzz(const Submission& submission, const Campaign& campaign, Corpus& corpus) {
  Fuzzed fuzzed;
  fuzzed.solution = build_and_judge(campaign.sandbox, submission, {}, [&](const Program& program) {
    fuzz_program(program, campaign, corpus, fuzzed);
    return fuzzed.solution;
  });
  return fuzzed;
}

}  // namespace gallows
