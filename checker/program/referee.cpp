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
std::pair<Ruling, std::string> judge_ending(const Usage& usage, const RunLimits& limits) {
  switch (usage.exceeded) {
    case Exceeded::memory:
      return {Ruling::mle,
              phrase("it needs more than ", limits.memory_bytes >> 20, " MiB of memory")};
    case Exceeded::output:
      return {Ruling::ole, phrase("it prints more than ", limits.output_bytes >> 20, " MiB")};
    case Exceeded::cpu:
      return {Ruling::tle, phrase("it runs for more than ", limits.cpu_seconds, " s of CPU time")};
    case Exceeded::wall_clock:
      return {Ruling::tle, "it sleeps or waits, and was stopped by the wall clock"};
    case Exceeded::threads:
      return {Ruling::re, phrase("it starts more than ", max_threads, " threads or processes")};
    case Exceeded::nothing: break;
  }
  if (usage.signal != 0) {
    const char* const name = sigabbrev_np(usage.signal);
    return {Ruling::re, name == nullptr ? phrase("it is killed by signal ", usage.signal)
                                        : phrase("it is killed by SIG", name, " (",
                                                 sigdescr_np(usage.signal), ')')};
  }
  if (usage.exit_code != 0) return {Ruling::re, phrase("it ends with exit code ", usage.exit_code)};
  return {Ruling::ac, ""};
}

}  // namespace

Attempt attempt(const Runner& run, std::string_view input, std::size_t answer_bytes,
                const Conditions& conditions) {
  RunLimits limits = conditions.limits;
  limits.output_bytes = std::max<std::uint64_t>(limits.output_bytes, 2 * answer_bytes);
  Attempt result;
  result.execution = run(input, limits);
  std::tie(result.ruling, result.message) = judge_ending(result.execution.usage, limits);
  if (result.ruling != Ruling::ac) {
    // Nothing more is learnt from megabytes of a failed run's output.
    result.execution.output = result.execution.output.substr(0, 1024);
    return result;
  }
  Check checked = check(text_source(input), text_source(result.execution.output), std::nullopt,
                        {conditions.rules.strokes, conditions.whitespace});
  if (checked.ruling == Ruling::ac) return result;
  result.ruling = checked.ruling;
  result.message = std::move(checked.message);
  result.difference = std::move(checked.difference);
  return result;
}

Attempt attempt(const Runner& run, const Rounds& rounds, const Conditions& conditions) {
  return attempt(run, input_text(rounds), answer_text(rounds, conditions.rules.strokes).size(),
                 conditions);
}

}  // namespace gallows
