#include "generator/suite/outline.hpp"

#include <string>

#include "generator/random.hpp"
#include "reference/game.hpp"

namespace gallows {
namespace {

/// Takes up to `amount` letters off the front of `pile`.
std::string deal(std::string& pile, int amount) {
  std::string dealt = pile.substr(0, amount);
  pile.erase(0, amount);
  return dealt;
}

void grow(std::string& line, std::size_t size, const std::string& choices, Random& random) {
  while (line.size() < size) line += random.pick(choices);
}

/// The guesses before the deciding one.
std::string opening(const Outline& outline, const std::string& hits, const std::string& misses,
                    Random& random) {
  std::string guesses = hits + misses;
  std::string repeatable;
  for (const auto& [is_repeated, letters] :
       {std::pair(outline.repeats.hits, hits), std::pair(outline.repeats.misses, misses)}) {
    if (!is_repeated) continue;
    guesses += random.pick(letters);
    repeatable += letters;
  }
  grow(guesses, outline.position - 1, repeatable, random);
  random.shuffle(guesses);
  return guesses;
}

}  // namespace

Outcome Outline::outcome(const Rules& rules) const {
  if (hidden == 0) return Outcome::win;
  return strokes == rules.strokes ? Outcome::lose : Outcome::chicken;
}

Outline outline_of(const Round& round, int strokes) {
  Game game(round.word, strokes);
  Outline outline{.letters = game.hidden(),
                  .word_size = round.word.size(),
                  .guesses_size = round.guesses.size(),
                  .number = round.number};
  Repeats so_far;
  std::size_t position = 0;
  game.play_each(round.guesses, [&](char guess, Move move) {
    ++position;
    if (move == Move::repeated_hit) {
      so_far.hits = true;
    } else if (move == Move::repeated_miss) {
      so_far.misses = true;
    } else {
      outline.decider = guess;
      outline.decider_hits = move == Move::new_hit;
      outline.position = position;
      outline.repeats = so_far;
    }
  });
  outline.hidden = game.hidden();
  outline.strokes = game.strokes();
  if (outline.position < round.guesses.size()) {
    const Letters word = letters_of(round.word);
    const Letters guessed = letters_of(round.guesses);
    const bool wins_and_loses = (word & ~guessed) == 0 && count(guessed & ~word) >= strokes;
    outline.afterwards = wins_and_loses ? Afterwards::overturning : Afterwards::harmless;
  }
  return outline;
}

Round round_with(const Outline& outline, const Rules& rules, Random& random) {
  std::string pile(alphabet);
  std::erase(pile, outline.decider);
  random.shuffle(pile);
  const std::string hits = deal(pile, outline.hits_before());
  const std::string misses = deal(pile, outline.misses_before());
  const std::string hidden = deal(pile, outline.hidden);

  Round round{outline.number, hits, opening(outline, hits, misses, random) + outline.decider};
  if (outline.decider_hits) round.word += outline.decider;
  round.word += hidden;
  // The last of these matters most, and is easiest to overlook if the word has it only once.
  grow(round.word, outline.word_size,
       round.word.substr(0, std::max<std::size_t>(1, round.word.size() - 1)), random);
  random.shuffle(round.word);

  const Outcome outcome = outline.outcome(rules);
  std::string turning;
  if (outcome == Outcome::win) turning = deal(pile, rules.strokes - outline.strokes);
  if (outcome == Outcome::lose) turning = hidden;
  std::string harmless = hits + misses + outline.decider + turning.substr(turning.empty() ? 0 : 1);
  if (outcome == Outcome::lose) harmless += pile;
  std::string after = outline.afterwards == Afterwards::overturning ? turning : "";
  grow(after, outline.guesses_size - outline.position, harmless, random);
  random.shuffle(after);
  round.guesses += after;
  return round;
}

}  // namespace gallows
