// A program that stops answering, or falls out of step, shows only one bad round in each run. So it
// is run on many short files, until one feature tells the places where it went astray from the
// rest.
#include <fmt/format.h>

#include <algorithm>

#include "generator/random.hpp"
#include "hangman/detectors/description.hpp"
#include "hangman/detectors/detectors.hpp"
#include "hangman/diagnosis/features.hpp"
#include "hangman/diagnosis/transcript.hpp"

namespace gallows {
namespace {

constexpr int files_to_learn_from = 24;
constexpr int files_to_confirm_on = 12;
constexpr std::size_t longest_failing_input = 3;
/// With fewer rounds in which all goes well, some feature would hold for the rest by chance.
constexpr std::size_t fewest_in_step = 12;

/// A file, up to and with the first round whose heading is not printed in its turn.
struct Stretch {
  Rounds rounds;
  bool went_astray = false;
  /// The program went on rightly with the rounds after that one.
  bool only_skipped = false;
};

Stretch stretch_of(Rounds rounds, const Run& run) {
  const std::vector<Section> sections = sections_of(run.output);
  const auto is_for = [](const Round& round, const Section& section) {
    return section.number == std::to_string(round.number);
  };
  const auto [round, section] = std::ranges::mismatch(rounds, sections, is_for);
  if (round == rounds.end()) return {rounds};
  const bool only_skipped =
      section != sections.end() && round + 1 != rounds.end() && is_for(round[1], *section);
  rounds.erase(round + 1, rounds.end());
  return {rounds, true, only_skipped};
}

/// After `rounds` come the failing ones, and one more to show the damage.
Stretch stretch_through(GameEvidence& evidence, Rounds rounds) {
  rounds.insert(rounds.end(), evidence.failing.begin(), evidence.failing.end());
  rounds.push_back({9, "a", "a"});
  return stretch_of(rounds, evidence.run_briefly(evidence.program.run, rounds));
}

/// A few, with numbers of every size.
Rounds fresh_rounds(const GameEvidence& evidence, int index) {
  const std::string seed = "place " + std::to_string(index);
  Rounds rounds = fresh_file(evidence.diagnostics.rules(), seed, evidence.failing, 9);
  Random random(seed);
  for (Round& round : rounds)
    round.number = random.between(10, max_round_number >> random.below(27));
  // Where the number is to blame, the failing one is the least that is, so the one below is not.
  const std::int32_t largest = std::ranges::max(evidence.failing, {}, &Round::number).number;
  if (largest > 10 && random.one_in(2)) rounds.front().number = largest - 1;
  return rounds;
}

/// That a feature of the round itself (`lag` 0), or of the one before (1), sends it astray.
struct Hypothesis {
  std::size_t feature;
  std::size_t lag;
};

void drop_refuted(std::vector<Hypothesis>& hypotheses, const Stretch& stretch, const Rules& rules) {
  const std::vector<Feature> features = features_of(stretch.rounds, rules);
  std::erase_if(hypotheses, [&](const Hypothesis& each) {
    for (std::size_t i = 0; i < stretch.rounds.size(); ++i) {
      const bool predicted = i >= each.lag && features[each.feature].holds[i - each.lag];
      if (predicted != (stretch.went_astray && i + 1 == stretch.rounds.size())) return true;
    }
    return false;
  });
}

std::vector<Hypothesis> all_hypotheses(const std::vector<Feature>& usual) {
  std::vector<Hypothesis> hypotheses;
  for (std::size_t feature = 0; feature < usual.size(); ++feature) {
    // What holds for nearly every round would say nothing.
    if (std::ranges::count(usual[feature].holds, false) < 2) continue;
    hypotheses.insert(hypotheses.end(), {{feature, 0}, {feature, 1}});
  }
  return hypotheses;
}

Cause going_astray(bool only_skips, const std::string& place) {
  if (only_skips) return {CauseKind::output, "It leaves out the answer " + place + '.'};
  return {CauseKind::reading,
          "It stops answering, or loses its place in the input, " + place + '.'};
}

/// For a program that is right when the numbers rise, as they do in the sample.
Causes depends_on_numbers(GameEvidence& evidence) {
  const auto headings_when = [&](int first, int step) {
    Rounds rounds = evidence.diagnostics.basics();
    for (Round& round : rounds) round.number = std::exchange(first, first + step);
    const Run run = evidence.run_briefly(evidence.program.run, rounds);
    std::vector<std::string> numbers;
    for (const Section& section : sections_of(run.output)) numbers.push_back(section.number);
    return std::pair(run.verdict == Verdict::ac, numbers);
  };
  const auto [is_right, rising] = headings_when(1, 1);
  if (!is_right || rising.size() < 2) return {};
  Causes causes;
  if (headings_when(1, 0).second.size() == 1)
    causes.push_back(
        {CauseKind::output,
         "Of the rounds that have one number, it answers only one. Numbers may repeat."});
  if (headings_when(static_cast<int>(rising.size()), -1).second == rising)
    causes.push_back({CauseKind::output,
                      "It prints the rounds in the order of their numbers, and not as they come."});
  const Rounds& failing = evidence.failing;
  if (std::ranges::adjacent_find(failing, {}, &Round::number) == failing.end())
    std::ranges::reverse(causes);
  return causes;
}

}  // namespace

Causes detect_lost_place(GameEvidence& evidence) {
  if (!evidence.failure.finished() || evidence.failing.size() > longest_failing_input) return {};
  const Stretch first = stretch_through(evidence, {});
  if (!first.went_astray) return {};
  const Rules& rules = evidence.diagnostics.rules();
  const std::vector<Feature> usual = features_of(fresh_file(rules, "usual", {}), rules);
  std::vector<Hypothesis> hypotheses = all_hypotheses(usual);
  drop_refuted(hypotheses, first, rules);

  bool only_skips = first.only_skipped;
  std::size_t in_step = 0;
  for (int i = 0; i < files_to_learn_from + files_to_confirm_on && !hypotheses.empty(); ++i) {
    if (i == files_to_learn_from) {
      // Of those that are left, the one that claims the least is put to the test.
      hypotheses = {std::ranges::min(hypotheses, {}, [&](const Hypothesis& each) {
        return std::ranges::count(usual[each.feature].holds, true);
      })};
    }
    const Stretch stretch = stretch_through(evidence, fresh_rounds(evidence, i));
    drop_refuted(hypotheses, stretch, rules);
    in_step += stretch.rounds.size() - 1;
    only_skips = only_skips && (stretch.only_skipped || !stretch.went_astray);
  }
  if (hypotheses.empty() || in_step < fewest_in_step) {
    const Causes causes = evidence.failing.size() > 1 ? depends_on_numbers(evidence) : Causes();
    return causes.empty() ? Causes{going_astray(only_skips, "at some rounds")} : causes;
  }
  const auto [feature, lag] = hypotheses.front();
  return {going_astray(only_skips, fmt::format("{} a round in which {}", lag == 0 ? "at" : "after",
                                               usual[feature].statement))};
}

}  // namespace gallows
