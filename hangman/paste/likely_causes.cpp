#include "hangman/paste/likely_causes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hangman/diagnosis/diagnosis.hpp"
#include "hangman/diagnosis/fault_causes.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// On fewer rounds than this, some pair of faults, or some limit, would fit by chance.
constexpr std::size_t enough_rounds = 20;

bool cuts_a_line(const Fault* fault) {
  const Reading reading = behaviour_with({fault}).reading;
  return std::min(reading.word.limit, reading.guesses.limit) < max_line_bytes;
}

/// Which lines a program keeps only the start of.
struct Cut {
  bool word;
  bool guesses;
  const char* what;
};

/// The lengths that fit, for a program that has these faults as well.
std::vector<std::size_t> fitting_limits(const Cut& cut, const Faults& others,
                                        const Observation& observations, int strokes) {
  std::vector<std::size_t> limits;
  Behaviour behaviour = behaviour_with(others);
  std::uint64_t effort = 0;
  for (std::size_t limit = 1; limit <= Rules{}.max_word; ++limit) {
    if (cut.word) behaviour.reading.word.limit = limit;
    if (cut.guesses) behaviour.reading.guesses.limit = limit;
    if (observations.fits(behaviour, strokes, effort)) limits.push_back(limit);
  }
  return limits;
}

/// The catalogue has only a few lengths. One is named only if the output shows that very length.
Causes with_cut_lines(const Faults& faults, const Observation& observations, int strokes) {
  Faults others = faults;
  const bool has_a_cut = std::erase_if(others, cuts_a_line) > 0;
  Causes causes;
  for (const Fault* fault : others) causes.push_back(cause_of(*fault));
  if (!faults.empty() && !has_a_cut) return causes;
  for (const Cut& cut : {Cut{true, false, "letters of the word"}, Cut{false, true, "guesses"},
                         Cut{true, true, "letters of each line"}}) {
    const std::vector<std::size_t> limits = fitting_limits(cut, others, observations, strokes);
    if (limits.empty() || (observations.rounds() < enough_rounds && !has_a_cut)) continue;
    if (limits.size() == 1 && faults.size() == others.size() + 1) {
      causes.push_back(cause_of(*without(faults, others).front()));
    } else {
      const std::string range = limits.size() == 1
                                    ? std::to_string(limits.front())
                                    : fmt::format("{} to {}", limits.front(), limits.back());
      causes.push_back(
          {CauseKind::rule, fmt::format("It has room for only the first {} {}.", range, cut.what)});
    }
    break;
  }
  return causes;
}

/// What every smallest explanation of the output has.
Causes shared_causes(const Rounds& rounds, std::string_view output, int strokes) {
  const std::vector<Observation> observations{Observation(rounds, output)};
  const std::vector<Faults> candidates = explanations(observations, strokes);
  if (!candidates.empty() && candidates.front().empty()) return {};
  const std::vector<int> played = other_strokes(observations, strokes);
  if (!played.empty()) {
    const bool has_rival =
        played.size() > 1 || (!candidates.empty() && candidates.front().size() <= 1);
    return has_rival ? Causes() : Causes{other_strokes_cause(played.front(), strokes)};
  }
  const auto lines = static_cast<std::size_t>(std::ranges::count(output, '\n'));
  if (candidates.empty()) return with_cut_lines({}, observations.front(), strokes);
  if (candidates.front().size() > 1 && std::min(rounds.size(), lines) < enough_rounds) return {};
  Faults shared = candidates.front();
  for (const Faults& rival : candidates) shared = without(shared, without(shared, rival));
  const auto only_cuts = [](const Faults& faults) {
    return std::ranges::all_of(faults, cuts_a_line);
  };
  if (shared.empty() && !std::ranges::all_of(candidates, only_cuts)) return {};
  return with_cut_lines(shared, observations.front(), strokes);
}

}  // namespace

Causes likely_causes(const Rounds& rounds, std::string_view output, int strokes) {
  Causes causes = shared_causes(rounds, output, strokes);
  for (Cause& cause : causes) {
    cause.message[0] = to_lower(cause.message[0]);
    cause.message.insert(0, "Likely: ");
  }
  return causes;
}

}  // namespace gallows
