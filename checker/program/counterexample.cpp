#include "checker/program/counterexample.hpp"

#include <algorithm>
#include <map>

#include "checker/program/allowance.hpp"
#include "checker/program/causes/transcript.hpp"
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

/// Making and checking a large input takes Gallows longer than it takes a fast program to read it.
constexpr std::uint64_t most_bytes_for_shrinking = 400'000'000;

Allowance allowance_for_shrinking() { return {30, 10}; }

std::size_t budget_for(const Pace& pace, Verdict verdict) {
  const bool costly = verdict == Verdict::tle || verdict == Verdict::mle || verdict == Verdict::ole;
  return costly ? std::min(pace.affordable_runs, costly_runs) : pace.affordable_runs;
}

std::size_t confirmations_for(const Pace& pace, Verdict verdict) {
  if (verdict == Verdict::tle) return 1;
  return std::max(fewest_confirmations, budget_for(pace, verdict) / runs_per_confirmation);
}

Run run_on(const Runnable& program, const Rounds& rounds, Keep keep) {
  return attempt(program.run, task_for(rounds, program.conditions.rules.strokes),
                 program.conditions, keep);
}

/// The run, if the program gets this verdict every time.
std::optional<Run> repeated(const Runnable& program, const Rounds& input, Verdict verdict,
                            Allowance& allowance) {
  for (std::size_t left = confirmations_for(program.pace, verdict);; --left) {
    Run run = run_on(program, input, Keep::all_that_could_be_explained);
    if (run.verdict != verdict) return std::nullopt;
    allowance.charge(run);
    if (left == 1 || allowance.spent()) return run;
  }
}

/// A round that a program gets wrong is shrunk with a guess for each candidate that has not been
/// run: that it passes. Those candidates then share one run, and the shrinking is done again, until
/// it has had to guess nothing. A program that carries something over from round to round may
/// mislead this, so the result has to be confirmed.
std::optional<Shrunk> shrink_in_batches(const Runnable& program, const Round& wrong) {
  constexpr int most_batches = 40;
  constexpr std::size_t most_candidates = 5000;
  const int strokes = program.conditions.rules.strokes;
  std::map<std::string, bool> is_wrong;
  Allowance allowance = allowance_for_shrinking();
  for (int batches = 0; batches < most_batches && !allowance.spent(); ++batches) {
    Rounds untried;
    const auto fails = [&](const Rounds& candidate) {
      const auto known = is_wrong.find(input_text(candidate));
      if (known != is_wrong.end()) return known->second;
      untried.push_back(candidate.front());
      return false;
    };
    Shrunk shrunk = shrink({wrong}, fails, most_candidates);
    if (untried.empty()) return shrunk;
    untried.resize(std::min(untried.size(), program.conditions.rules.max_rounds));
    const Run run = run_on(program, untried, Keep::all_that_could_be_explained);
    allowance.charge(run);
    const auto outcomes = outcomes_in(run.output, untried.size());
    if (!outcomes) break;
    const std::vector<Outcome> right = right_outcomes(untried, strokes);
    for (std::size_t i = 0; i < untried.size(); ++i)
      is_wrong[input_text({untried[i]})] = (*outcomes)[i] != right[i];
  }
  return std::nullopt;
}

bool is_slow_to_start(const Pace& pace) { return pace.ample_seconds > Pace{}.ample_seconds; }

/// The round whose outcome is the first thing that is wrong, if that is how the run fails.
std::optional<Round> misjudged_round(const Run& run) {
  if (run.verdict != Verdict::wa || !run.difference->round) return std::nullopt;
  const bool is_another_outcome =
      std::ranges::count(all_outcomes, run.difference->got, sentence) > 0 &&
      run.difference->expected.starts_with("You");
  return is_another_outcome ? run.difference->round : std::nullopt;
}

}  // namespace

std::optional<Rounds> failing_stretch(const Runnable& program, const Blob& input, Verdict verdict) {
  Scanner scanner(input.open(), without_limits(max_strokes));
  Rounds stretch = next_stretch(scanner);
  Rounds following = next_stretch(scanner);
  if (following.empty()) return stretch;
  Allowance allowance = allowance_for_shrinking();
  while (!stretch.empty() && !allowance.spent()) {
    const Run run = run_on(program, stretch, Keep::first_lines);
    if (run.verdict == verdict) return stretch;
    allowance.charge(run);
    stretch = std::move(following);
    following = next_stretch(scanner);
  }
  return std::nullopt;
}

std::optional<Failure> shrink_failure(const Runnable& program, const Rounds& input,
                                      const Run& failure) {
  const Verdict verdict = failure.verdict;
  Allowance allowance = allowance_for_shrinking();
  const std::optional<Round> misjudged = misjudged_round(failure);
  const std::optional<Shrunk> rough =
      misjudged ? shrink_in_batches(program, *misjudged) : std::nullopt;
  if (rough && is_slow_to_start(program.pace)) {
    if (const std::optional<Run> run = repeated(program, rough->rounds, verdict, allowance))
      return Failure{rough->rounds, *run, rough->minimal};
  }

  // A hang shows itself in far less than the time limit. What is found that way is tried again
  // under the real one.
  Runnable hurried = program;
  if (verdict == Verdict::tle) {
    double& seconds = hurried.conditions.limits.cpu_seconds;
    seconds = std::min(seconds, program.pace.ample_seconds);
  }
  std::uint64_t bytes_fed = 0;
  const auto fails = [&](const Rounds& rounds) {
    const Task task = task_for(rounds, program.conditions.rules.strokes);
    const Run run = attempt(hurried.run, task, hurried.conditions);
    bytes_fed += task.input.size();
    allowance.charge(run);
    return run.verdict == verdict;
  };
  const bool has_head_start = rough && fails(rough->rounds);
  if (!has_head_start && verdict != Verdict::tle && !fails(input)) return std::nullopt;

  const Shrunk shrunk =
      shrink(has_head_start ? rough->rounds : input, fails, budget_for(program.pace, verdict),
             [&] { return allowance.spent() || bytes_fed > most_bytes_for_shrinking; });
  if (const std::optional<Run> run = repeated(program, shrunk.rounds, verdict, allowance)) {
    return Failure{shrunk.rounds, *run, shrunk.minimal};
  }
  if (verdict != Verdict::tle) return std::nullopt;
  // It is slow, not stuck, so it takes a large input to show it.
  const std::optional<Run> run = repeated(program, input, verdict, allowance);
  if (!run) return std::nullopt;
  return Failure{input, *run};
}

std::optional<Failure> shrink_by_faults(const Runnable& program, const Rounds& input,
                                        Verdict verdict, const Faults& faults) {
  const CheckOptions options{program.conditions.rules.strokes, program.conditions.whitespace};
  const Behaviour behaviour = behaviour_with(faults);
  const auto fails = [&](const Rounds& rounds) {
    const std::string output = faulty_output(behaviour, options.strokes, rounds);
    return check(text_stream(input_text(rounds)), text_stream(output), std::nullopt, options)
               .verdict == verdict;
  };
  const Shrunk shrunk = shrink(input, fails, Pace{}.affordable_runs);
  const Run run = run_on(program, shrunk.rounds, Keep::all_that_could_be_explained);
  if (run.verdict != verdict) return std::nullopt;
  return Failure{shrunk.rounds, run, shrunk.minimal};
}

Counterexample describe(const Failure& failure, int strokes) {
  const Run& run = failure.run;
  Counterexample found{input_text(failure.rounds), answer_text(failure.rounds, strokes), "",
                       failure.minimal};
  found.got = run.output;
  if (const std::optional<Difference>& difference = run.difference) {
    // Blanks at the ends of a line would not show without quotes.
    const auto shown = [&](const std::string& line) {
      if (line.empty()) return std::string("(the end of the output)");
      return run.verdict == Verdict::pe ? quote(line) : escaped(line);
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

}  // namespace gallows
