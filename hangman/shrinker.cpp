#include "hangman/shrinker.hpp"

#include <algorithm>
#include <map>

#include "checker/output/check.hpp"
#include "generator/shrinker.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "hangman/diagnosis/transcript.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "reference/scanner.hpp"
#include "sandbox/languages.hpp"

namespace gallows {
namespace {

ShrunkInput as_input(const Shrunk& shrunk) { return {input_text(shrunk.rounds), shrunk.minimal}; }

/// The round whose outcome is the first thing that is wrong, if that is how the run fails.
std::optional<Round> misjudged_round(const Run& run) {
  if (run.verdict != Verdict::wa || run.difference->input_part.empty()) return std::nullopt;
  const bool is_another_outcome =
      std::ranges::count(all_outcomes, run.difference->got, sentence) > 0 &&
      run.difference->expected.starts_with("You");
  if (!is_another_outcome) return std::nullopt;
  return read_rounds(text_stream(run.difference->input_part)).front();
}

}  // namespace

std::optional<Blob> RoundShrinker::failing_part(const Blob& input, const Retry& retry) const {
  Scanner scanner(input.open(), without_limits(max_strokes));
  Rounds stretch = next_stretch(scanner);
  Rounds following = next_stretch(scanner);
  if (following.empty()) return input;
  while (!stretch.empty() && !retry.is_out_of_time()) {
    Blob part = input_text(stretch);
    if (retry.fails(part)) return part;
    stretch = std::exchange(following, next_stretch(scanner));
  }
  return std::nullopt;
}

/// A round that a program gets wrong is shrunk with a guess for each candidate that has not been
/// run: that it passes. Those candidates then share one run, and the shrinking is done again, until
/// it has had to guess nothing. A program that carries something over from round to round may
/// mislead this, so the result has to be confirmed.
std::optional<ShrunkInput> RoundShrinker::guess(const Run& failure, const Retry& retry) const {
  constexpr int most_batches = 40;
  constexpr std::size_t most_candidates = 5000;
  const std::optional<Round> wrong = misjudged_round(failure);
  if (!wrong) return std::nullopt;
  std::map<std::string, bool> is_wrong;
  for (int batches = 0; batches < most_batches && !retry.is_out_of_time(); ++batches) {
    Rounds untried;
    const auto fails = [&](const Rounds& candidate) {
      const auto known = is_wrong.find(input_text(candidate));
      if (known != is_wrong.end()) return known->second;
      untried.push_back(candidate.front());
      return false;
    };
    const Shrunk shrunk = gallows::shrink({*wrong}, fails, most_candidates);
    if (untried.empty()) return as_input(shrunk);
    untried.resize(std::min(untried.size(), rules_.max_rounds));
    const auto outcomes = outcomes_in(retry.run(input_text(untried)).output, untried.size());
    if (!outcomes) break;
    const std::vector<Outcome> right = right_outcomes(untried, rules_.strokes);
    for (std::size_t i = 0; i < untried.size(); ++i)
      is_wrong[input_text({untried[i]})] = (*outcomes)[i] != right[i];
  }
  return std::nullopt;
}

ShrunkInput RoundShrinker::shrink(const TestCase& test, const Retry& retry,
                                  std::size_t most_runs) const {
  const auto fails = [&](const Rounds& rounds) { return retry.fails(input_text(rounds)); };
  return as_input(
      gallows::shrink(read_rounds(test.input.open()), fails, most_runs, retry.is_out_of_time));
}

std::optional<ShrunkInput> RoundShrinker::shrink_by_causes(const Blob& input, Verdict verdict,
                                                           const Causes& causes) const {
  const Faults faults = faults_in(causes);
  if (faults.empty() || faults.size() != causes.size()) return std::nullopt;
  const Behaviour behaviour = behaviour_with(faults);
  const auto fails = [&](const Rounds& rounds) {
    const std::string output = faulty_output(behaviour, rules_.strokes, rounds);
    return check(text_stream(input_text(rounds)), text_stream(output), std::nullopt,
                 {rules_.strokes, whitespace_})
               .verdict == verdict;
  };
  return as_input(gallows::shrink(read_rounds(input.open()), fails, Pace{}.affordable_runs));
}

/// Next to a shrunk failure, one of the first nearly always passes.
std::vector<Blob> RoundShrinker::neighbours(const Blob& input) const {
  constexpr std::size_t most_tried = 8;
  const Rounds failing = read_rounds(input.open());
  std::vector<Rounds> near;
  if (failing.size() > 1) near.emplace_back(failing.begin() + 1, failing.end());
  const auto add = [&](const std::function<void(Round&)>& change) {
    near.push_back(failing);
    change(near.back().back());
  };
  const Round& last = failing.back();
  if (last.guesses.size() > 1) add([](Round& round) { round.guesses.pop_back(); });
  if (last.word.size() > 1) add([](Round& round) { round.word.pop_back(); });
  if (last.number > 1) add([](Round& round) { --round.number; });
  if (last.guesses.size() > 1) add([](Round& round) { round.guesses.erase(0, 1); });
  add([](Round& round) { round.guesses.back() = round.word.back(); });
  add([](Round& round) { round.guesses.back() = round.guesses.back() == 'b' ? 'c' : 'b'; });
  add([](Round& round) { round.word = round.guesses = "b"; });
  add([&](Round& round) {
    round = {1, "a", std::string(alphabet.substr(1, static_cast<std::size_t>(rules_.strokes)))};
  });
  std::erase(near, failing);
  near.resize(std::min(near.size(), most_tried));
  std::vector<Blob> inputs;
  inputs.reserve(near.size());
  for (const Rounds& rounds : near) inputs.emplace_back(input_text(rounds));
  return inputs;
}

}  // namespace gallows
