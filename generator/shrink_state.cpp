#include "generator/shrink_state.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

namespace gallows {
namespace {

/// Drops empty runs and joins equal neighbours.
Runs normalised(Runs runs) {
  Runs joined;
  for (Run& run : runs) {
    if (!joined.empty() && joined.back().round == run.round) {
      joined.back().times += run.times;
    } else if (run.times > 0) {
      joined.push_back(std::move(run));
    }
  }
  return joined;
}

/// Fewer rounds, then fewer letters, then fewer runs.
auto weight(const Runs& runs) {
  std::size_t rounds = 0;
  std::size_t letters = 0;
  for (const auto& [round, times] : runs) {
    rounds += times;
    letters += times * (round.word.size() + round.guesses.size());
  }
  return std::tuple(rounds, letters, runs.size());
}

/// An order with no endless descent, which is why shrinking ends.
bool simpler(const Runs& a, const Runs& b) {
  if (weight(a) != weight(b)) return weight(a) < weight(b);
  const auto key = [](const Run& run) {
    return std::tie(run.round.word, run.round.guesses, run.round.number);
  };
  return std::ranges::lexicographical_compare(a, b, {}, key, key);
}

std::size_t fingerprint(const Runs& runs) {
  std::string text;
  for (const auto& [round, times] : runs) {
    text += std::to_string(round.number) + round.word + ' ' + round.guesses +
            std::to_string(times) + ' ';
  }
  return std::hash<std::string>{}(text);
}

}  // namespace

ShrinkState::ShrinkState(const Rounds& failing, std::function<bool(const Rounds&)> fails,
                         std::size_t budget, std::function<bool()> out_of_time)
    : fails_(std::move(fails)), budget_(budget), out_of_time_(std::move(out_of_time)) {
  for (const Round& round : failing) best_.push_back({round});
  best_ = normalised(std::move(best_));
}

std::size_t ShrinkState::size() const { return std::get<0>(weight(best_)); }

bool ShrinkState::attempt(Runs candidate) {
  candidate = normalised(std::move(candidate));
  const auto has_empty_line = [](const Run& run) {
    return run.round.word.empty() || run.round.guesses.empty();
  };
  if (candidate.empty() || std::ranges::any_of(candidate, has_empty_line) ||
      !simpler(candidate, best_) || !tried_.insert(fingerprint(candidate)).second) {
    return false;
  }
  exhausted_ = tried_.size() > budget_ || (out_of_time_ && out_of_time_());
  if (exhausted_ || !fails_(expanded(candidate))) return false;
  best_ = std::move(candidate);
  ++improvements_;
  return true;
}

Rounds expanded(const Runs& runs) {
  Rounds rounds;
  for (const Run& run : runs) rounds.insert(rounds.end(), run.times, run.round);
  return rounds;
}

Runs slice(const Runs& runs, std::size_t first, std::size_t size) {
  Runs part;
  for (const auto& [round, times] : runs) {
    const std::size_t skipped = std::min(first, times);
    const std::size_t taken = std::min(size, times - skipped);
    if (taken > 0) part.push_back({round, taken});
    first -= skipped;
    size -= taken;
  }
  return part;
}

}  // namespace gallows
