#include "checker/program/counterexample.hpp"

#include <algorithm>

#include "checker/program/allowance.hpp"
#include "generator/shrinker.hpp"
#include "reference/answer.hpp"
#include "reference/explain.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "reference/scanner.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// The budget for a failure in which each run goes on until it meets a limit.
constexpr std::size_t costly_runs = 80;

/// A shrunk failure must repeat once for each hundred runs of the budget, and at least four times.
constexpr std::size_t runs_per_confirmation = 100;
constexpr std::size_t fewest_confirmations = 4;

/// Shrinking holds several copies of its input, so it starts from no more than this.
constexpr std::size_t stretch_bytes = std::size_t{12} << 20;

Allowance allowance_for_shrinking() { return {30, 10}; }

std::size_t budget_for(const Pace& pace, Ruling ruling) {
  const bool costly = ruling == Ruling::tle || ruling == Ruling::mle || ruling == Ruling::ole;
  return costly ? std::min(pace.affordable_runs, costly_runs) : pace.affordable_runs;
}

std::size_t confirmations_for(const Pace& pace, Ruling ruling) {
  if (ruling == Ruling::tle) return 1;
  return std::max(fewest_confirmations, budget_for(pace, ruling) / runs_per_confirmation);
}

Attempt attempt_rounds(const Suspect& suspect, const Rounds& rounds, Keep keep) {
  return attempt(suspect.run, task_for(rounds, suspect.conditions.rules.strokes),
                 suspect.conditions, keep);
}

/// The run, if the program gets this ruling every time.
std::optional<Attempt> repeated(const Suspect& suspect, const Rounds& input, Ruling ruling,
                                Allowance& allowance) {
  for (std::size_t left = confirmations_for(suspect.pace, ruling);; --left) {
    Attempt run = attempt_rounds(suspect, input, Keep::all_that_could_be_explained);
    if (run.ruling != ruling) return std::nullopt;
    allowance.charge(run);
    if (left == 1 || allowance.spent()) return run;
  }
}

/// Empty when the input has ended.
Rounds next_stretch(Scanner& scanner) {
  Rounds rounds;
  std::size_t bytes = 0;
  while (bytes < stretch_bytes) {
    const std::optional<Batch> batch = scanner.next();
    if (!batch) break;
    append(rounds, *batch);
    bytes += batch->size * sizeof(Round) + batch->text().size();
  }
  return rounds;
}

Counterexample describe(const Shrunk& shrunk, const Attempt& run, int strokes) {
  Counterexample found{input_text(shrunk.rounds), answer_text(shrunk.rounds, strokes), "",
                       shrunk.minimal};
  found.got = run.output;
  found.errors = run.errors;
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

std::optional<Rounds> failing_stretch(const Suspect& suspect, const Blob& input, Ruling ruling) {
  Scanner scanner(input.open(), without_limits(max_strokes));
  Rounds stretch = next_stretch(scanner);
  Rounds following = next_stretch(scanner);
  if (following.empty()) return stretch;
  Allowance allowance = allowance_for_shrinking();
  while (!stretch.empty() && !allowance.spent()) {
    const Attempt run = attempt_rounds(suspect, stretch, Keep::first_lines);
    if (run.ruling == ruling) return stretch;
    allowance.charge(run);
    stretch = std::move(following);
    following = next_stretch(scanner);
  }
  return std::nullopt;
}

std::optional<Counterexample> find_counterexample(const Suspect& suspect, const Rounds& input,
                                                  Ruling ruling) {
  // A hang shows itself in far less than the time limit. What is found that way is tried again
  // under the real one.
  Suspect hurried = suspect;
  if (ruling == Ruling::tle) {
    double& seconds = hurried.conditions.limits.cpu_seconds;
    seconds = std::min(seconds, suspect.pace.ample_seconds);
  }
  Allowance allowance = allowance_for_shrinking();
  const auto fails = [&](const Rounds& rounds) {
    const Attempt run = attempt_rounds(hurried, rounds, Keep::first_lines);
    allowance.charge(run);
    return run.ruling == ruling;
  };
  if (ruling != Ruling::tle && !fails(input)) return std::nullopt;

  const int strokes = suspect.conditions.rules.strokes;
  const Shrunk shrunk =
      shrink(input, fails, budget_for(suspect.pace, ruling), [&] { return allowance.spent(); });
  if (const std::optional<Attempt> run = repeated(suspect, shrunk.rounds, ruling, allowance)) {
    return describe(shrunk, *run, strokes);
  }
  if (ruling != Ruling::tle) return std::nullopt;
  // It is slow, not stuck, so it takes a large input to show it.
  const std::optional<Attempt> run = repeated(suspect, input, ruling, allowance);
  if (!run) return std::nullopt;
  return describe({input, false}, *run, strokes);
}

std::optional<Counterexample> shrink_by_faults(const Suspect& suspect, const Rounds& input,
                                               Ruling ruling, const Faults& faults) {
  const CheckOptions options{suspect.conditions.rules.strokes, suspect.conditions.whitespace};
  const Behaviour behaviour = behaviour_with(faults);
  const auto fails = [&](const Rounds& rounds) {
    const std::string output = faulty_output(behaviour, options.strokes, rounds);
    return check(text_source(input_text(rounds)), text_source(output), std::nullopt, options)
               .ruling == ruling;
  };
  const Shrunk shrunk = shrink(input, fails, Pace{}.affordable_runs);
  const Attempt run = attempt_rounds(suspect, shrunk.rounds, Keep::all_that_could_be_explained);
  if (run.ruling != ruling) return std::nullopt;
  return describe(shrunk, run, options.strokes);
}

}  // namespace gallows
