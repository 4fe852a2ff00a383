#include "generator/suite/replay.hpp"

#include "reference/bitmask_judge.hpp"

namespace gallows {

Replay::Replay(const Round& played_round, int losing_stroke)
    : round(played_round), outcome(bitmask_outcome(round.word, round.guesses, losing_stroke)) {
  played = Game(round.word, losing_stroke).play_each(round.guesses, [&](char guess, Move move) {
    if (move == Move::new_hit) hits += guess;
    if (move == Move::new_miss) misses += guess;
    repeats_a_hit = repeats_a_hit || move == Move::repeated_hit;
    repeats_a_miss = repeats_a_miss || move == Move::repeated_miss;
    hit_follows_miss = hit_follows_miss || (move == Move::new_hit && !misses.empty());
    miss_follows_hit = miss_follows_hit || (move == Move::new_miss && !hits.empty());
  });
  for (const char letter : round.word) {
    if (letters.find(letter) == std::string::npos) letters += letter;
  }
}

std::size_t Replay::all_misses() const {
  return static_cast<std::size_t>(count(letters_of(round.guesses) & ~letters_of(round.word)));
}

}  // namespace gallows
