#include "explain/tape_campaign.hpp"

namespace gallows {
namespace {

Fuzzed fuzz_by_tapes(const Program& program, const TapeCampaign& campaign, TapeCorpus& corpus) {
  const UserTask& task = campaign.task;
  FuzzFigures figures{.resumed_from = corpus.size()};
  std::optional<Program> checked;
  try {
    if (program.language().sanitizer_flags.empty()) throw Error("only C and C++ have them");
    checked.emplace(program.sandbox(), program.language(), program.code(),
                    BuildOptions{Checks::sanitizers});
  } catch (const Error& error) {
    figures.obstacle = error.what();
  }
  const Runnable ordinary = as_runnable(program, task, campaign.limits, campaign.jobs);
  const Runnable sanitized = checked ? as_runnable(*checked, task, campaign.limits, campaign.jobs)
                                     : Runnable{&task, nullptr};

  Search search(ordinary, sanitized.run, [&](const SearchFigures& so_far) {
    figures.search = so_far;
    figures.corpus = corpus.size();
    figures.engine = figures.corpus > 0 ? Engine::tapes : Engine::seeds;
    campaign.on_progress(figures);
  });
  std::vector<TestCase> tests = campaign.findings;
  std::ranges::copy_if(task.tests(), std::back_inserter(tests),
                       [](const TestCase& test) { return !test.copy_of; });
  for (const TestCase& test : tests) {
    if (search.try_input({test, 1, true})) break;
  }
  const auto input_for = [&](std::size_t number) {
    return fuzzed_input(task, corpus, numbered_seed(campaign.seed, number - tests.size()));
  };
  if (!search.failure())
    search.run(campaign.budget, [&](std::size_t) { search.try_inputs(input_for); });
  return fuzzed_from(search, ordinary, sanitized, figures, tests.size());
}

}  // namespace

Fuzzed fuzz(const Submission& submission, const TapeCampaign& campaign, TapeCorpus& corpus) {
  return build_and_fuzz(campaign.sandbox, submission, [&](const Program& program) {
    return fuzz_by_tapes(program, campaign, corpus);
  });
}

}  // namespace gallows
