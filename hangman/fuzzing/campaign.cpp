#include "hangman/fuzzing/campaign.hpp"

#include <future>
#include <set>

#include "explain/checked_source.hpp"
#include "explain/solutions.hpp"
#include "generator/suite/suite.hpp"
#include "hangman/detectors/literals.hpp"
#include "hangman/fuzzing/turns.hpp"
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

  Instrumented(const Program& program, const Campaign& campaign) {
    const Language& language = program.language();
    if (language.sanitizer_flags.empty()) return;
    Code code = program.code();
    code.text = without_idle_widths(code.text, campaign.task.explainer().longest_line());
    auto building = std::async(std::launch::async, [&] {
      sanitized.emplace(program.sandbox(), language, code, BuildOptions{Checks::sanitizers});
    });
    try {
      libfuzzer.emplace(program.sandbox(), language, code, campaign.limits);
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

Fuzzed fuzz_program(const Program& program, const Campaign& campaign, Corpus& corpus) {
  const Instrumented instrumented(program, campaign);
  const LibFuzzer* const libfuzzer = instrumented.libfuzzer ? &*instrumented.libfuzzer : nullptr;
  const auto runnable_of = [&](const Program& build) {
    return as_runnable(build, campaign.task, campaign.limits, campaign.jobs);
  };
  const Runnable ordinary = runnable_of(program);
  const Runnable sanitized = instrumented.sanitized ? runnable_of(*instrumented.sanitized)
                                                    : Runnable{&campaign.task, nullptr};

  std::vector<TestCase> tests = campaign.findings;
  for (TestCase& test : build_suite(campaign.task.rules(), campaign.seed).tests)
    tests.push_back(std::move(test));
  SharedFigures shared;
  FuzzFigures& figures = shared.figures;
  figures = {libfuzzer != nullptr ? Engine::libfuzzer : Engine::mutation, instrumented.obstacle};
  figures.resumed_from = corpus.size();
  corpus.add(excerpts_of(tests, campaign.seed));
  figures.corpus = corpus.size();
  campaign.on_corpus(corpus);

  Search search(ordinary, sanitized.run, [&](const SearchFigures& so_far) {
    const std::scoped_lock lock(shared.mutex);
    figures.search = so_far;
    campaign.on_progress(figures);
  });
  for (const TestCase& test : tests) {
    if (search.try_input({test, count_rounds(test.input.text()), true})) break;
  }
  if (!search.failure())
    take_turns(
        search, campaign.budget,
        {campaign.task, libfuzzer, literals_of(program.code()), campaign.seed, campaign.on_corpus},
        corpus, shared);

  if (!search.failure() && figures.engine == Engine::libfuzzer)
    figures.unreached_lines = unreached_lines(*libfuzzer, corpus, tests);
  return fuzzed_from(search, ordinary, sanitized, figures, tests.size());
}

}  // namespace

Fuzzed fuzz(const Submission& submission, const Campaign& campaign, Corpus& corpus) {
  return build_and_fuzz(campaign.sandbox, submission, [&](const Program& program) {
    return fuzz_program(program, campaign, corpus);
  });
}

}  // namespace gallows
