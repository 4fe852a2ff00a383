#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <map>
#include <set>

#include "hangman/diagnosis/features.hpp"
#include "hangman/diagnosis/transcript.hpp"
#include "hangman/paste/likely_causes.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_rounds = 4096;
using RoundSet = std::bitset<most_rounds>;

/// The binary logarithm of the number of ways to choose some of all.
double bits_to_choose(std::size_t some, std::size_t all) {
  double bits = 0;
  for (std::size_t i = 0; i < some; ++i)
    bits += std::log2(static_cast<double>(all - i) / static_cast<double>(i + 1));
  return bits;
}

struct Condition {
  std::string statement;
  RoundSet rounds;
};

/// Of one feature or two that every wrong round has, those that say the most about which rounds are
/// wrong. Each must say more than it took to pick it from all the features.
Condition best_condition(const std::vector<Feature>& features, const RoundSet& wrong,
                         const RoundSet& all) {
  std::vector<Condition> shared;
  for (const Feature& feature : features) {
    RoundSet rounds;
    for (std::size_t i = 0; i < feature.holds.size(); ++i) rounds[i] = feature.holds[i] && all[i];
    if ((wrong & ~rounds).any() || rounds == all) continue;
    // If no round tells "more than 4" from "more than 5", only the latter has been seen.
    if (!shared.empty() && shared.back().rounds == rounds &&
        search(feature.statement, R"(more than \d)"))
      shared.pop_back();
    shared.push_back({feature.statement, rounds});
  }
  constexpr double margin = 3;
  const double bits_to_pick = std::log2(static_cast<double>(features.size())) + margin;
  Condition best{"", all};
  double least_bits = bits_to_choose(wrong.count(), all.count());
  const auto is_better = [&](const RoundSet& rounds, int picks) {
    const double bits = bits_to_choose(wrong.count(), rounds.count()) + picks * bits_to_pick;
    if (bits >= least_bits) return false;
    least_bits = bits;
    return true;
  };
  for (const Condition& one : shared) {
    if (is_better(one.rounds, 1)) best = one;
  }
  // With another feature, some stretch of the file always fits by chance.
  std::erase_if(shared, [](const Condition& one) {
    return search(one.statement, "^the number (is (more|at)|of rounds)").has_value();
  });
  for (auto one = shared.begin(); one != shared.end(); ++one) {
    for (auto other = one + 1; other != shared.end(); ++other) {
      const RoundSet both = one->rounds & other->rounds;
      if (is_better(both, 2)) best = {one->statement + " and " + other->statement, both};
    }
  }
  return best;
}

std::string sentences_of(const std::set<Outcome>& outcomes) {
  std::vector<std::string> sentences;
  sentences.reserve(outcomes.size());
  for (const Outcome outcome : outcomes)
    sentences.push_back(fmt::format("\"{}\"", sentence(outcome)));
  return fmt::to_string(fmt::join(sentences, " or "));
}

Rounds first_of(const Rounds& rounds, std::size_t count) {
  return {rounds.begin(),
          rounds.begin() + static_cast<std::ptrdiff_t>(std::min(count, most_rounds))};
}

std::string share_text(const RoundSet& wrong, const RoundSet& such) {
  return fmt::format("in {} {} such rounds",
                     wrong == such ? "all" : fmt::format("{} of the", wrong.count()), such.count());
}

/// "only where …: in 9 of the 11 such rounds"; or nothing.
std::string where_text(const Rounds& rounds, const RoundSet& wrong, const RoundSet& all,
                       int strokes) {
  const auto [statement, such] =
      best_condition(features_of(rounds, {.strokes = strokes}), wrong, all);
  // A condition that holds for many more rounds than are wrong would point the wrong way.
  if (statement.empty() || 3 * wrong.count() < such.count()) return "";
  return fmt::format("only where {}: {}", statement, share_text(wrong, such));
}

/// The same game cannot have two outcomes, unless something else plays a part.
std::optional<Cause> two_outcomes_for_one_game(const Rounds& rounds,
                                               const std::vector<std::optional<Outcome>>& got) {
  std::map<std::pair<std::string, std::string>, std::size_t> first_played;
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    if (!got[i]) continue;
    const std::size_t first =
        first_played.try_emplace({rounds[i].word, rounds[i].guesses}, i).first->second;
    if (got[first] == got[i]) continue;
    return Cause{CauseKind::rule, fmt::format("Rounds {} and {} of the input are the same game, "
                                              "and it gives them different verdicts. So something "
                                              "is left over from earlier rounds, such as a "
                                              "variable that is not reset, or is never set.",
                                              first + 1, i + 1)};
  }
  return std::nullopt;
}

/// A program that is short of room may go wrong in just one round, which is too few for a pattern.
std::optional<Cause> only_on_long_lines(const Rounds& rounds, const RoundSet& wrong) {
  constexpr std::size_t long_line = 20;
  for (const auto& [line, words] : {std::pair{&Round::word, "the word has {} letters"},
                                    {&Round::guesses, "there are {} guesses"}}) {
    std::size_t shortest = SIZE_MAX;
    for (std::size_t i = 0; i < rounds.size(); ++i)
      shortest = std::min(shortest, wrong[i] ? (rounds[i].*line).size() : shortest);
    std::size_t shorter = 0;
    for (const Round& round : rounds) shorter += std::size_t{(round.*line).size() < shortest};
    if (shortest < long_line || 10 * shorter < 9 * rounds.size()) continue;
    return Cause{CauseKind::rule,
                 fmt::format("In this output, it goes wrong only where {} or more. Look for an "
                             "array, a buffer or a mask that is too small.",
                             fmt::format(fmt::runtime(words), shortest))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Cause> pattern_of_wrong_outcomes(const Rounds& rounds,
                                               const std::vector<std::optional<Outcome>>& got,
                                               int strokes) {
  const Rounds seen = first_of(rounds, got.size());
  const std::vector<Outcome> right = right_outcomes(seen, strokes);
  RoundSet wrong;
  std::set<Outcome> due;
  std::set<Outcome> printed;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    const Outcome outcome = got[i].value_or(right[i]);
    if (outcome == right[i]) continue;
    wrong[i] = true;
    due.insert(right[i]);
    printed.insert(outcome);
  }
  if (wrong.none()) return std::nullopt;
  if (std::optional<Cause> cause = two_outcomes_for_one_game(seen, got)) return cause;
  if (std::optional<Cause> cause = only_on_long_lines(seen, wrong)) return cause;
  RoundSet all;
  for (std::size_t i = 0; i < seen.size(); ++i) all[i] = got[i] && due.contains(right[i]);
  constexpr std::size_t fewest_for_all = 5;
  const bool is_nearly_all = all.count() >= fewest_for_all && 10 * wrong.count() >= 9 * all.count();
  const std::string where =
      is_nearly_all ? share_text(wrong, all) : where_text(seen, wrong, all, strokes);
  if (where.empty()) return std::nullopt;
  const std::string mistake =
      printed.size() + due.size() > 3
          ? "gives a wrong verdict"
          : fmt::format("prints {} in place of {}", sentences_of(printed), sentences_of(due));
  return Cause{CauseKind::rule, fmt::format("In this output, it {} {}.", mistake, where)};
}

std::string pattern_of(const Rounds& rounds, const std::vector<bool>& marked, int strokes) {
  const Rounds seen = first_of(rounds, marked.size());
  RoundSet some;
  RoundSet all;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    some[i] = marked[i];
    all[i] = true;
  }
  const std::string where = where_text(seen, some, all, strokes);
  return where.empty() ? "" : " That is " + where + '.';
}

}  // namespace gallows
