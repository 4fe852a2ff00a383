#include "judging/runs.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <sstream>

namespace gallows {
namespace {

template <class... Parts>
std::string phrase(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// The verdict on a run that did not end well, and why; AC if it did.
std::pair<Verdict, std::string> judge_ending(const Usage& usage, const RunLimits& limits) {
  switch (usage.exceeded) {
    case Exceeded::memory:
      return {Verdict::mle,
              phrase("it needs more than ", limits.memory_bytes >> 20, " MiB of memory")};
    case Exceeded::output:
      return {Verdict::ole, phrase("it prints more than ", limits.output_bytes >> 20, " MiB")};
    case Exceeded::cpu:
      return {Verdict::tle, phrase("it runs for more than ", limits.cpu_seconds, " s of CPU time")};
    case Exceeded::idle_time:
    case Exceeded::wall_clock:
      return {Verdict::tle, "it sleeps or waits, and was stopped by the wall clock"};
    case Exceeded::threads:
      return {Verdict::re, phrase("it starts more than ", max_threads, " threads or processes")};
    case Exceeded::nothing: break;
  }
  if (usage.signal != 0) {
    const char* const name = sigabbrev_np(usage.signal);
    return {Verdict::re, name == nullptr ? phrase("it is killed by signal ", usage.signal)
                                         : phrase("it is killed by SIG", name, " (",
                                                  sigdescr_np(usage.signal), ')')};
  }
  if (usage.exit_code != 0)
    return {Verdict::re, phrase("it ends with exit code ", usage.exit_code)};
  return {Verdict::ac, ""};
}

Build build_of(const std::shared_ptr<const Program>& program) {
  return [program](const Experiment& experiment) -> Runner {
    return [program, experiment](const Blob& input, const RunLimits& limits) {
      return program->run(input, limits, experiment);
    };
  };
}

Build build_checked(const Program& program, const std::string& text) {
  Code code = program.code();
  code.text = text;
  try {
    return build_of(std::make_shared<const Program>(program.sandbox(), program.language(),
                                                    std::move(code), BuildOptions{Checks::all}));
  } catch (const Error&) {
    return nullptr;
  }
}

}  // namespace

Runnable as_runnable(const Program& program, const Task& task, const RunLimits& limits,
                     std::size_t jobs) {
  // The pointer owns nothing.
  const Build build = build_of({std::shared_ptr<void>(), &program});
  Runnable runnable{.task = &task,
                    .run = build({}),
                    .limits = limits,
                    .build = build,
                    .pace = program.language().pace,
                    .language = &program.language(),
                    .code = program.code(),
                    .jobs = jobs};
  if (!program.language().checking_flags.empty())
    runnable.build_checked = std::bind_front(build_checked, std::cref(program));
  return runnable;
}

Run judge_run(const Task& task, const Runner& run, const TestCase& test, RunLimits limits,
              Keep keep) {
  limits.output_bytes = std::max(limits.output_bytes, 2 * test.answer.size());
  Execution execution = run(test.input, limits);

  Run result;
  result.usage = execution.usage;
  result.errors = std::move(execution.errors);
  std::tie(result.verdict, result.message) = judge_ending(result.usage, limits);
  if (result.verdict == Verdict::re && execution.met_refusal)
    result.message += ", and seems to need something that the sandbox forbids";

  if (result.verdict == Verdict::ac) {
    CheckResult checked = task.check(test, execution.output);
    result.verdict = checked.verdict;
    result.message = std::move(checked.message);
    result.difference = std::move(checked.difference);
  }
  // Room for every line of the answer to be wrong at length, and for some stray text as well.
  const std::uint64_t answer_bytes =
      std::min(test.answer.size(), task.explainer().most_shown_bytes());
  const std::size_t kept_bytes = keep == Keep::first_lines ? 1024 : 3 * answer_bytes + 16384;
  result.output = execution.output.text(kept_bytes);
  result.is_output_cut = execution.output.size() > kept_bytes;
  return result;
}

}  // namespace gallows
