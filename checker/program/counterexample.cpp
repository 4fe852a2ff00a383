#include "checker/program/counterexample.hpp"

#include <algorithm>

#include "generator/shrinker.hpp"
#include "reference/answer.hpp"
#include "reference/explain.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// The budget for a failure in which each run goes on until it meets a limit.
constexpr std::size_t costly_runs = 80;

/// A shrunk failure must repeat once for each hundred runs of the budget, and at least four times.
constexpr std::size_t runs_per_confirmation = 100;
constexpr std::size_t fewest_confirmations = 4;

/// The budget is in runs, not seconds, so that a busy machine finds the same counterexample.
std::size_t budget_for(const Pace& pace, Ruling ruling) {
  const bool costly = ruling == Ruling::tle || ruling == Ruling::mle || ruling == Ruling::ole;
  return costly ? std::min(pace.affordable_runs, costly_runs) : pace.affordable_runs;
}

std::size_t confirmations_for(const Pace& pace, Ruling ruling) {
  if (ruling == Ruling::tle) return 1;
  return std::max(fewest_confirmations, budget_for(pace, ruling) / runs_per_confirmation);
}

/// The run, if the program gets this ruling every time.
std::optional<Attempt> repeated(const Suspect& suspect, const Rounds& input, Ruling ruling) {
  std::optional<Attempt> run;
  for (std::size_t i = 0; i < confirmations_for(suspect.pace, ruling); ++i) {
    run = attempt(suspect.run, input, suspect.conditions);
    if (run->ruling != ruling) return std::nullopt;
  }
  return run;
}

Counterexample describe(const Shrunk& shrunk, const Attempt& run, int strokes) {
  Counterexample found{input_text(shrunk.rounds), answer_text(shrunk.rounds, strokes), "",
                       shrunk.minimal};
  // Room for every line of the answer to be wrong at length, and for some stray text as well.
  const std::size_t most_shown = 3 * found.expected.size() + 4096;
  found.got = run.execution.output.substr(0, most_shown);
  found.errors = run.execution.errors;
  if (const std::optional<Difference>& difference = run.difference) {
    // Blanks at the ends of a line would not show without quotes.
    const auto shown = [&](const std::string& line) {
      if (line.empty()) return std::string("(the end of the output)");
      return run.ruling == Ruling::pe ? quote(line) : escaped(line);
    };
    found.expected_line = shown(difference->expected);
    found.got_line = shown(difference->got);
    if (const std::optional<Round>& round = difference->round) {
      explain(round->word, round->guesses, strokes,
              [&](std::string_view line) { (found.play += line) += '\n'; });
    }
  }
  return found;
}

}  // namespace

std::optional<Counterexample> find_counterexample(const Suspect& suspect, const Rounds& input,
                                                  Ruling ruling) {
  // A hang shows itself in far less than the time limit. What is found that way is tried again
  // under the real one.
  Conditions hasty = suspect.conditions;
  if (ruling == Ruling::tle) {
    hasty.limits.cpu_seconds = std::min(hasty.limits.cpu_seconds, suspect.pace.ample_seconds);
  }
  const auto fails = [&](const Rounds& rounds) {
    return attempt(suspect.run, rounds, hasty).ruling == ruling;
  };
  if (ruling != Ruling::tle && !fails(input)) return std::nullopt;

  const int strokes = suspect.conditions.rules.strokes;
  const Shrunk shrunk = shrink(input, fails, budget_for(suspect.pace, ruling));
  if (const std::optional<Attempt> run = repeated(suspect, shrunk.rounds, ruling)) {
    return describe(shrunk, *run, strokes);
  }
  if (ruling != Ruling::tle) return std::nullopt;
  // It is slow, not stuck, so it takes a large input to show it.
  const std::optional<Attempt> run = repeated(suspect, input, ruling);
  if (!run) return std::nullopt;
  return describe({input, false}, *run, strokes);
}

}  // namespace gallows
