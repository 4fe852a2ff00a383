#include "generator/suite/witnesses.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "generator/shrinker.hpp"
#include "generator/suite/strength.hpp"

namespace gallows {
namespace {

/// Scenes up to this many rounds compete to cover faults; longer ones are a last resort.
constexpr std::size_t short_scene = 3;

/// Only one short scene in so many is tried on faults that a smaller one has caught. Most of the
/// time goes to that, and most scenes have many like them.
constexpr std::size_t one_in = 8;

std::pair<std::size_t, std::size_t> rounds_and_letters(const Rounds& rounds) {
  std::size_t letters = 0;
  for (const Round& round : rounds) letters += round.word.size() + round.guesses.size();
  return {rounds.size(), letters};
}

Rounds joined(Rounds first, std::span<const Round> second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// The shortest first: what is there already can often stand in for the filler that a long witness
/// starts with.
std::array<Rounds, 3> ways_to_add(const Rounds& file, const Rounds& witness) {
  const std::size_t stood_in_for = std::min(file.size(), witness.size() - 1);
  const std::span<const Round> end_of_witness = std::span(witness).subspan(stood_in_for);
  return {joined(file, end_of_witness), joined(file, witness), joined(witness, file)};
}

}  // namespace

Witnesses::Witnesses(const std::vector<Topic>& topics, const Faults& faults, const Rules& rules)
    : rules_(rules) {
  if (faults.empty()) return;
  std::multimap<std::pair<std::size_t, std::size_t>, const Scene*> by_size;
  for (const Topic& topic : topics) {
    for (const Scene& scene : topic.scenes) by_size.emplace(rounds_and_letters(scene), &scene);
  }
  Faults uncaught = faults;
  std::set<Faults> seen{{}};
  std::size_t tried = 0;
  for (const auto& [size, scene] : by_size) {
    const bool competes = scene->size() <= short_scene && ++tried % one_in == 0;
    const Faults suspects = competes ? faults : uncaught;
    Rounds rounds;
    append_scene(rounds, *scene);
    Faults catches = without(suspects, survivors(suspects, rounds, rules.strokes));
    uncaught = without(uncaught, catches);
    if (seen.insert(catches).second) candidates_.push_back({std::move(rounds), std::move(catches)});
  }
}

bool Witnesses::can_catch(const Fault* fault) const {
  return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
    return std::ranges::binary_search(candidate.catches, fault);
  });
}

const Rounds& Witnesses::smallest(const Fault* fault) {
  if (!smallest_.contains(fault)) {
    const auto first = std::ranges::find_if(candidates_, [&](const Candidate& candidate) {
      return std::ranges::binary_search(candidate.catches, fault);
    });
    smallest_[fault] = shrunk(first->rounds, {fault});
  }
  return smallest_[fault];
}

Rounds Witnesses::cover(Faults faults) {
  std::erase_if(faults, [&](const Fault* fault) { return !can_catch(fault); });
  const auto left_by = [&](const Rounds& file) {
    return file.empty() ? faults : survivors(faults, file, rules_.strokes);
  };
  Rounds file = cover_with_short_scenes(faults);
  if (!file.empty()) file = shrunk(file, without(faults, left_by(file)));

  Faults left = left_by(file);
  const Faults left_by_short_scenes = left;
  for (const Fault* fault : left_by_short_scenes) {
    for (const Rounds& longer : ways_to_add(file, smallest(fault))) {
      const bool still_wanted = std::ranges::binary_search(left, fault);
      if (!still_wanted || longer.size() > rules_.max_rounds) continue;
      const Faults still_left = left_by(longer);
      const bool gains = still_left.size() < left.size();
      const bool loses_nothing = std::ranges::includes(left, still_left);
      if (!gains || !loses_nothing) continue;
      file = longer;
      left = still_left;
    }
  }
  return file;
}

/// Greedy: next comes the scene that catches the most new faults for each of its rounds.
Rounds Witnesses::cover_with_short_scenes(const Faults& faults) const {
  std::vector<const Candidate*> unused;
  for (const Candidate& candidate : candidates_) {
    if (candidate.rounds.size() <= short_scene) unused.push_back(&candidate);
  }
  Rounds file;
  Faults left = faults;
  const auto gain = [&](const Candidate* candidate) {
    if (file.size() + candidate->rounds.size() > rules_.max_rounds) return 0.0;
    const std::size_t caught = left.size() - without(left, candidate->catches).size();
    return static_cast<double>(caught) / static_cast<double>(candidate->rounds.size());
  };
  while (!unused.empty()) {
    const auto best = std::ranges::max_element(unused, {}, gain);
    if (gain(*best) == 0) break;
    // A scene may catch less after other rounds than it does alone.
    file = joined(file, (*best)->rounds);
    left = survivors(faults, file, rules_.strokes);
    unused.erase(best);
  }
  return file;
}

Rounds Witnesses::shrunk(const Rounds& rounds, const Faults& faults) const {
  const auto catches_all = [&](const Rounds& candidate) {
    return survivors(faults, candidate, rules_.strokes).empty();
  };
  constexpr std::size_t budget = 5000;
  return shrink(rounds, catches_all, budget).rounds;
}

}  // namespace gallows
