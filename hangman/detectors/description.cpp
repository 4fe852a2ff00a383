#include "hangman/detectors/description.hpp"

#include <fmt/format.h>
#include <boost/dynamic_bitset.hpp>

#include <algorithm>
#include <set>

#include "hangman/diagnosis/features.hpp"
#include "hangman/diagnosis/transcript.hpp"

namespace gallows {
namespace {

/// A set of the rounds that have been tried, by their position among them.
using RoundSet = boost::dynamic_bitset<>;

/// Indexes of features that must all hold.
using Condition = std::vector<std::size_t>;

constexpr std::size_t fewest_examples = 10;
constexpr int most_refutations = 4;

/// All that the program has been seen to do.
struct Observations {
  Rounds rounds;
  std::vector<Outcome> right;
  std::vector<Outcome> got;
  std::vector<std::string> statements;
  std::set<std::size_t> looking_back;
  std::vector<RoundSet> features;

  /// Returns false if its outcomes on the file cannot be read.
  bool add(GameEvidence& evidence, const Rounds& file, const Rules& rules) {
    const auto outcomes = outcomes_in(evidence.run(file).output, file.size());
    if (!outcomes) return false;
    rounds.insert(rounds.end(), file.begin(), file.end());
    got.insert(got.end(), outcomes->begin(), outcomes->end());
    right = right_outcomes(rounds, rules.strokes);
    const std::vector<Feature> more = features_of(file, rules);
    statements.resize(more.size());
    features.resize(more.size());
    for (std::size_t i = 0; i < more.size(); ++i) {
      statements[i] = more[i].statement;
      if (more[i].looks_back) looking_back.insert(i);
      for (const bool holds : more[i].holds) features[i].push_back(holds);
    }
    return true;
  }

  template <class Test>
  RoundSet where(Test test) const {
    RoundSet set(rounds.size());
    for (std::size_t i = 0; i < rounds.size(); ++i) set[i] = test(i);
    return set;
  }

  RoundSet wrong() const {
    return where([&](std::size_t i) { return got[i] != right[i]; });
  }

  /// The rounds that should have this outcome, and meet the condition.
  RoundSet meeting(Outcome outcome, const Condition& condition = {}) const {
    RoundSet set = where([&](std::size_t i) { return right[i] == outcome; });
    for (const std::size_t feature : condition) set &= features[feature];
    return set;
  }
};

/// Of the conditions of up to two features under which every such round is wrong, the one that
/// takes in the most. A second feature has to earn its place.
std::optional<Condition> sufficient_condition(const Observations& seen, Outcome outcome) {
  const RoundSet all = seen.meeting(outcome);
  const RoundSet wrong = all & seen.wrong();
  const RoundSet passed = all - wrong;
  if (passed.none()) return Condition();
  std::optional<Condition> best;
  std::size_t to_beat = std::max(fewest_examples, wrong.count() / 2);
  std::vector<std::size_t> broad;
  for (std::size_t i = 0; i < seen.features.size(); ++i) {
    const std::size_t taken = (seen.features[i] & wrong).count();
    if (taken <= to_beat) continue;
    if (seen.features[i].intersects(passed)) {
      broad.push_back(i);
    } else {
      best = Condition{i};
      to_beat = taken;
    }
  }
  if (best) to_beat += wrong.count() / 20;
  // A part is idle if the program is often wrong without it too, for it would send a reader astray.
  const auto is_idle = [&](std::size_t part, std::size_t other) {
    const RoundSet without = seen.features[other] - seen.features[part];
    return 5 * (without & wrong).count() > (without & all).count();
  };
  for (std::size_t i = 0; i < broad.size(); ++i) {
    const RoundSet in_the_way = seen.features[broad[i]] & passed;
    for (std::size_t j = i + 1; j < broad.size(); ++j) {
      if (in_the_way.intersects(seen.features[broad[j]])) continue;
      const std::size_t taken = (seen.features[broad[i]] & seen.features[broad[j]] & wrong).count();
      if (taken <= to_beat || is_idle(broad[i], broad[j]) || is_idle(broad[j], broad[i])) continue;
      best = Condition{broad[i], broad[j]};
      to_beat = taken;
    }
  }
  return best;
}

/// The narrowest feature that every such wrong round has, if it rules out many that are right.
std::optional<Condition> necessary_condition(const Observations& seen, Outcome outcome) {
  const RoundSet all = seen.meeting(outcome);
  const RoundSet wrong = all & seen.wrong();
  const RoundSet passed = all - wrong;
  std::optional<Condition> best;
  std::size_t to_beat = passed.count() * 2 / 3;
  for (std::size_t i = 0; i < seen.features.size(); ++i) {
    const std::size_t let_in = (seen.features[i] & passed).count();
    if (!wrong.is_subset_of(seen.features[i]) || let_in >= to_beat) continue;
    best = Condition{i};
    to_beat = let_in;
  }
  return best;
}

/// "It prints You lose. for a win", from what it does print for the rounds in `wrong`.
std::string mistake_text(const Observations& seen, const RoundSet& wrong, const char* how_many,
                         Outcome right) {
  constexpr std::array<std::string_view, 3> endings{"round that is won", "round that is lost",
                                                    "round in which the guesses run out"};
  std::set<std::string> printed;
  for (std::size_t i = 0; i < wrong.size(); ++i) {
    if (wrong[i]) printed.insert(fmt::format("\"{}\"", sentence(seen.got[i])));
  }
  return fmt::format("prints {} for {} {}", fmt::join(printed, " or "), how_many,
                     endings[static_cast<std::size_t>(right)]);
}

std::string condition_text(const Observations& seen, const Condition& condition) {
  std::vector<std::string> statements;
  statements.reserve(condition.size());
  for (const std::size_t feature : condition) statements.push_back(seen.statements[feature]);
  return fmt::to_string(fmt::join(statements, " and "));
}

/// The right outcome of the largest share of wrong rounds.
Outcome most_often_wrong(const Observations& seen) {
  return std::ranges::max(all_outcomes, {}, [&](Outcome outcome) {
    return (seen.meeting(outcome) & seen.wrong()).count();
  });
}

Rounds rounds_in(const Observations& seen, const RoundSet& set) {
  Rounds rounds;
  for (std::size_t i = 0; i < set.size(); ++i) {
    if (set[i]) rounds.push_back(seen.rounds[i]);
  }
  return rounds;
}

Description whenever(const Observations& seen, Outcome outcome, const Condition& condition) {
  const RoundSet covered = seen.meeting(outcome, condition);
  const std::string text =
      condition.empty()
          ? fmt::format("It {}.", mistake_text(seen, covered, "every", outcome))
          : fmt::format("It {} whenever {}.", mistake_text(seen, covered, "a", outcome),
                        condition_text(seen, condition));
  const auto looks_back = [&](std::size_t feature) { return seen.looking_back.contains(feature); };
  return {
      {CauseKind::rule, text}, covered == seen.wrong(), std::ranges::any_of(condition, looks_back)};
}

/// For want of a condition that is enough, one that is needed, if that survives more rounds.
Description sometimes(GameEvidence& evidence, Observations& seen, Outcome outcome,
                      const Rules& rules) {
  const auto wrong = [&] { return seen.meeting(outcome) & seen.wrong(); };
  const std::optional<Condition> needed = necessary_condition(seen, outcome);
  const bool holds =
      needed && seen.add(evidence, fresh_file(rules, "needed", rounds_in(seen, wrong())), rules) &&
      wrong().is_subset_of(seen.meeting(outcome, *needed));
  return {
      {CauseKind::rule,
       fmt::format("It sometimes {} ({} of {} tried){}.", mistake_text(seen, wrong(), "a", outcome),
                   wrong().count(), seen.meeting(outcome).count(),
                   holds ? ", and only when " + condition_text(seen, *needed) : "")}};
}

}  // namespace

std::optional<Description> describe_wrong_outcomes(GameEvidence& evidence, const Rules& rules) {
  Observations seen;
  if (!seen.add(evidence, fresh_file(rules, "first", {evidence.failing.back()}), rules))
    return std::nullopt;
  const Outcome outcome = most_often_wrong(seen);
  const auto wrong = [&] { return seen.meeting(outcome) & seen.wrong(); };
  if (wrong().none() ||
      !seen.add(evidence, fresh_file(rules, "near", rounds_in(seen, wrong())), rules))
    return std::nullopt;
  if (wrong().count() < fewest_examples) return std::nullopt;

  for (int refutations = 0; refutations < most_refutations; ++refutations) {
    const std::optional<Condition> condition = sufficient_condition(seen, outcome);
    if (!condition) break;
    const RoundSet before = seen.meeting(outcome, *condition);
    if (!seen.add(evidence, fresh_file(rules, std::to_string(refutations), rounds_in(seen, before)),
                  rules))
      break;
    const RoundSet after = seen.meeting(outcome, *condition);
    if (after.is_subset_of(seen.wrong()) && after.count() >= before.count() + fewest_examples) {
      return whenever(seen, outcome, *condition);
    }
  }
  return sometimes(evidence, seen, outcome, rules);
}

}  // namespace gallows
