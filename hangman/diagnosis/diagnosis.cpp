#include "hangman/diagnosis/diagnosis.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "generator/generator.hpp"
#include "hangman/diagnosis/transcript.hpp"
#include "reference/faults/faulty_judge.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_faults = 3;
constexpr std::uint64_t most_rounds_played = 20'000'000;

/// Calls `visit` with each way to extend `chosen` to `size` faults that can go together, taking
/// them from `rest`.
template <class Visit>
void combine(Faults& chosen, std::span<const Fault* const> rest, std::size_t size, Visit visit) {
  if (chosen.size() == size) {
    visit(chosen);
    return;
  }
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const auto excludes_it = [&](const Fault* fault) {
      return exclude_each_other(*fault, *rest[i]);
    };
    if (std::ranges::any_of(chosen, excludes_it)) continue;
    chosen.push_back(rest[i]);
    combine(chosen, rest.subspan(i + 1), size, visit);
    chosen.pop_back();
  }
}

/// Of explanations that come to the same, the plainest is named: the one with the fewest settings,
/// or failing that the first by its names.
auto plainness(const Faults& faults) {
  std::size_t settings = 0;
  std::set<std::string_view> names;
  for (const Fault* fault : faults) {
    settings += fault->settings.size();
    names.insert(fault->name);
  }
  return std::pair(settings, names);
}

/// On rounds together, and on each alone.
bool behave_alike(const Faults& a, const Faults& b, const Rounds& rounds, int strokes) {
  const auto same_on = [&](const Rounds& file) {
    return faulty_output(behaviour_with(a), strokes, file) ==
           faulty_output(behaviour_with(b), strokes, file);
  };
  return same_on(rounds) &&
         std::ranges::all_of(rounds, [&](const Round& round) { return same_on({round}); });
}

bool fits_each(const Faults& faults, const std::vector<Observation>& observations, int strokes,
               std::uint64_t& effort) {
  const Behaviour behaviour = behaviour_with(faults);
  return std::ranges::all_of(
      observations, [&](const Observation& each) { return each.fits(behaviour, strokes, effort); });
}

}  // namespace

Observation::Observation(const Rounds& input, std::string_view output)
    : input_(&input), output_(without_trailing_blanks(output)) {}

bool Observation::fits(const Behaviour& behaviour, int strokes, std::uint64_t& effort) const {
  FaultyJudge judge(behaviour, strokes);
  std::string_view rest = output_;
  std::string printed;
  for (const Round& round : *input_) {
    ++effort;
    judge.answer(round, printed);
    if (!rest.starts_with(printed)) return false;
    rest.remove_prefix(printed.size());
    printed.clear();
  }
  return std::ranges::any_of(all_outcomes, [&](Outcome outcome) {
    printed.clear();
    judge.finish(printed, outcome);
    return rest == printed;
  });
}

bool fits_all(const Faults& faults, const std::vector<Observation>& observations, int strokes) {
  std::uint64_t effort = 0;
  return fits_each(faults, observations, strokes, effort);
}

std::vector<int> other_strokes(const std::vector<Observation>& observations, int strokes) {
  std::vector<int> fitting;
  for (int other = 1; other <= max_strokes + 1; ++other) {
    const bool is_a_slip_of_one = std::abs(other - strokes) == 1 && other != Rules{}.strokes;
    if (other != strokes && !is_a_slip_of_one && fits_all({}, observations, other))
      fitting.push_back(other);
  }
  return fitting;
}

std::vector<Faults> explanations(std::vector<Observation> observations, int strokes) {
  // Nearly every combination fails on a short input, and so never meets a long one.
  std::ranges::stable_sort(observations, {}, &Observation::rounds);
  std::vector<Faults> found;
  std::uint64_t effort = 0;
  for (std::size_t size = 0; size <= most_faults && found.empty(); ++size) {
    Faults chosen;
    combine(chosen, catalogue(), size, [&](const Faults& candidate) {
      if (effort < most_rounds_played && fits_each(candidate, observations, strokes, effort))
        found.push_back(candidate);
    });
    // A rival that was not tried might have fitted too.
    if (effort >= most_rounds_played) return {};
  }
  return found;
}

Faults confirmed(std::vector<Faults> candidates, const std::vector<Observation>& fresh,
                 int strokes) {
  std::erase_if(candidates, [&](const Faults& each) { return !fits_all(each, fresh, strokes); });
  if (candidates.empty() || fresh.empty()) return {};
  std::ranges::sort(candidates, {}, plainness);
  Faults certain = candidates.front();
  if (candidates.size() == 1) return certain;
  const Rounds rounds = Generator({.rules = {.strokes = strokes}}).generate(2000);
  for (const Faults& rival : candidates) {
    if (behave_alike(candidates.front(), rival, rounds, strokes)) continue;
    std::erase_if(certain,
                  [&](const Fault* fault) { return std::ranges::count(rival, fault) == 0; });
  }
  return certain;
}

}  // namespace gallows
