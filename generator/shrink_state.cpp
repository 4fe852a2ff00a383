#include "generator/shrink_state.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

namespace gallows {
namespace {

/// Drops empty streaks and joins equal neighbours.
Streaks normalised(Streaks streaks) {
  Streaks joined;
  for (Streak& streak : streaks) {
    if (!joined.empty() && joined.back().round == streak.round) {
      joined.back().times += streak.times;
    } else if (streak.times > 0) {
      joined.push_back(std::move(streak));
    }
  }
  return joined;
}

/// Fewer rounds, then fewer letters, then fewer streaks.
auto weight(const Streaks& streaks) {
  std::size_t rounds = 0;
  std::size_t letters = 0;
  for (const auto& [round, times] : streaks) {
    rounds += times;
    letters += times * (round.word.size() + round.guesses.size());
  }
  return std::tuple(rounds, letters, streaks.size());
}

/// An order with no endless descent, which is why shrinking ends.
bool simpler(const Streaks& a, const Streaks& b) {
  if (weight(a) != weight(b)) return weight(a) < weight(b);
  const auto key = [](const Streak& streak) {
    return std::tie(streak.round.word, streak.round.guesses, streak.round.number);
  };
  return std::ranges::lexicographical_compare(a, b, {}, key, key);
}

std::size_t fingerprint(const Streaks& streaks) {
  std::string text;
  for (const auto& [round, times] : streaks) {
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

bool ShrinkState::attempt(Streaks candidate) {
  candidate = normalised(std::move(candidate));
  const auto has_empty_line = [](const Streak& streak) {
    return streak.round.word.empty() || streak.round.guesses.empty();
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

Rounds expanded(const Streaks& streaks) {
  Rounds rounds;
  for (const Streak& streak : streaks) rounds.insert(rounds.end(), streak.times, streak.round);
  return rounds;
}

Streaks slice(const Streaks& streaks, std::size_t first, std::size_t size) {
  Streaks part;
  for (const auto& [round, times] : streaks) {
    const std::size_t skipped = std::min(first, times);
    const std::size_t taken = std::min(size, times - skipped);
    if (taken > 0) part.push_back({round, taken});
    first -= skipped;
    size -= taken;
  }
  return part;
}

}  // namespace gallows
