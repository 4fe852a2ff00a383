#include "checker/program/counterexample.hpp"

#include <algorithm>

#include "generator/shrinker.hpp"
#include "reference/answer.hpp"
#include "reference/explain.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// The budget is in runs, not seconds, so that a busy machine finds the same counterexample.
std::size_t budget_for(const Language& language, Ruling ruling) {
  const bool costly = ruling == Ruling::tle || ruling == Ruling::mle || ruling == Ruling::ole;
  return costly ? std::min<std::size_t>(language.affordable_runs, 80) : language.affordable_runs;
}

/// The run, if the program gets this verdict every time.
std::optional<Attempt> repeated(const Program& program, const Rounds& input, Ruling ruling,
                                const Conditions& conditions) {
  const std::size_t times =
      ruling == Ruling::tle
          ? 1
          : std::max<std::size_t>(4, budget_for(program.language(), ruling) / 100);
  std::optional<Attempt> run;
  for (std::size_t i = 0; i < times; ++i) {
    run = attempt(program, input, conditions);
    if (run->ruling != ruling) return std::nullopt;
  }
  return run;
}

Reduced describe(const Shrunk& shrunk, Attempt run, int strokes) {
  Counterexample found{input_text(shrunk.rounds), answer_text(shrunk.rounds, strokes), "",
                       shrunk.minimal};
  found.got = run.execution.output.substr(0, 3 * found.expected.size() + 4096);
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
  return {std::move(found), std::move(run)};
}

}  // namespace

std::optional<Reduced> reduce(const Program& program, const Rounds& input, const Attempt& failure,
                              const Conditions& conditions) {
  const Ruling ruling = failure.ruling;
  // A hang shows itself in far less than the time limit. What is found that way is tried again
  // under the real one.
  Conditions hasty = conditions;
  if (ruling == Ruling::tle) {
    hasty.limits.cpu_seconds =
        std::min(conditions.limits.cpu_seconds, program.language().ample_seconds);
  } else if (attempt(program, input, conditions).ruling != ruling) {
    return std::nullopt;
  }
  const auto fails = [&](const Rounds& rounds) {
    return attempt(program, rounds, hasty).ruling == ruling;
  };
  const Shrunk shrunk = shrink(input, fails, budget_for(program.language(), ruling));
  if (std::optional<Attempt> run = repeated(program, shrunk.rounds, ruling, conditions)) {
    return describe(shrunk, std::move(*run), conditions.rules.strokes);
  }
  if (ruling != Ruling::tle) return std::nullopt;
  // It is slow, not stuck, so it takes a large input to show it.
  std::optional<Attempt> run = repeated(program, input, ruling, conditions);
  if (!run) return std::nullopt;
  return describe({input, false}, std::move(*run), conditions.rules.strokes);
}

}  // namespace gallows
