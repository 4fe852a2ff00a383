#include "checker/program/referee.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include "reference/answer.hpp"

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

}  // namespace

Task task_for(const Rounds& rounds, int strokes) {
  return {input_text(rounds), answer_text(rounds, strokes).size()};
}

Run attempt(const Runner& run, const Task& task, const Conditions& conditions, Keep keep) {
  RunLimits limits = conditions.limits;
  limits.output_bytes = std::max(limits.output_bytes, 2 * task.answer_bytes);
  Execution execution = run(task.input, limits);
  Run result;
  result.usage = execution.usage;
  result.errors = std::move(execution.errors);
  std::tie(result.verdict, result.message) = judge_ending(result.usage, limits);
  if (result.verdict == Verdict::re && execution.met_refusal)
    result.message += ", and seems to need something that the sandbox forbids";

  if (result.verdict == Verdict::ac) {
    Check checked = check(task.input.open(), execution.output.open(), std::nullopt,
                          {conditions.rules.strokes, conditions.whitespace});
    result.verdict = checked.verdict;
    result.difference = std::move(checked.difference);
    if (result.difference) result.message = std::move(checked.message);
  }
  // Room for every line of the answer to be wrong at length, and for some stray text as well.
  const std::size_t kept_bytes = keep == Keep::first_lines ? 1024 : 3 * task.answer_bytes + 16384;
  result.output = execution.output.text(kept_bytes);
  return result;
}

}  // namespace gallows
