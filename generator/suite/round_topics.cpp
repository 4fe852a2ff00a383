#include <algorithm>
#include <bit>

#include "generator/exhaustive.hpp"
#include "generator/suite/coverage.hpp"
#include "generator/suite/features.hpp"
#include "generator/suite/patterns.hpp"
#include "generator/suite/topics.hpp"

namespace gallows {
namespace {

/// A round that ends with the transition, after `revealed` hits.
Round reach(Scenes& scenes, const Transition& transition, std::size_t revealed) {
  const std::string letters = scenes.letters();
  const std::size_t size = transition.hidden + revealed;
  const std::string misses = letters.substr(size, transition.strokes);
  Round round = unnumbered(letters.substr(0, size), letters.substr(0, revealed) + misses);
  scenes.random().shuffle(round.guesses);
  switch (transition.move) {
    case Move::new_hit: round.guesses += letters[revealed]; break;
    case Move::repeated_hit: round.guesses += letters[scenes.random().below(revealed)]; break;
    case Move::new_miss: round.guesses += letters[size + misses.size()]; break;
    case Move::repeated_miss: round.guesses += scenes.random().pick(misses); break;
  }
  scenes.random().shuffle(round.word);
  return round;
}

/// One round that takes every transition but new misses at this many strokes. Such rounds let the
/// suite cover the machine when --max-rounds is small.
void add_tour(Scenes& scenes, std::size_t strokes) {
  const std::string letters = scenes.letters();
  Round round =
      unnumbered(letters.substr(strokes, scenes.rules().max_word), letters.substr(0, strokes));
  for (const char letter : round.word) round.guesses += {letters[0], letter, letter};
  round.guesses.resize(std::min(round.guesses.size(), scenes.rules().max_guesses));
  scenes.add(round);
}

/// Pads the guesses with repeats of the first, so that the last one stands at `position`.
Round with_last_guess_at(Round round, std::size_t position) {
  if (round.guesses.size() < 2 || round.guesses.size() > position) return {};
  round.guesses.insert(1, position - round.guesses.size(), round.guesses[0]);
  return round;
}

}  // namespace

void write_transitions(Scenes& scenes) {
  for (const Transition& transition : reachable_transitions(scenes.rules())) {
    // The shortest way there leaves the most room for the finishes.
    const std::size_t fewest = transition.move == Move::repeated_hit ? 1 : 0;
    scenes.add_with_finishes(reach(scenes, transition, fewest));
    const int spare = alphabet_size - transition.hidden - scenes.rules().strokes;
    if (spare < 1) continue;
    const auto revealed = static_cast<std::size_t>(scenes.random().between(1, spare));
    scenes.add_close_calls(reach(scenes, transition, revealed));
  }
  for (std::size_t strokes = 0; strokes < scenes.strokes(); ++strokes) add_tour(scenes, strokes);
}

void write_openings(Scenes& scenes) {
  for (const Round& opening : Exhaustive(1, 3).all()) {
    const std::string names = scenes.letters();
    Round round = unnumbered(opening.word, opening.guesses);
    for (char& letter : round.word) letter = names[letter - 'a'];
    for (char& letter : round.guesses) letter = names[letter - 'a'];
    if (scenes.finished(round, {Finish::win}) != round) scenes.add(round);
    scenes.add_close_calls(round);
  }
}

void write_letters(Scenes& scenes) {
  for (const char letter : alphabet) {
    const std::string it(1, letter);
    const std::string others = scenes.letters(it);
    const std::string other = others.substr(0, 1);
    for (const std::string& word : {it, it + it, it + other, other + it, other}) {
      for (const std::string& guesses : {it, it + it, other}) {
        scenes.add_close_calls(unnumbered(word, guesses));
      }
    }
    scenes.add_with_finishes(unnumbered(it + other, other));
    scenes.add(unnumbered(other, others.substr(1, scenes.strokes() - 1) + it));
    // Two letters that a solution takes for one: as word and guess, in the word, and as misses.
    for (const char second : others) {
      const std::string pair{letter, second};
      scenes.add(unnumbered(it, pair.substr(1)));
      if (second < letter) continue;
      scenes.add(unnumbered(pair, scenes.random().one_in(2) ? it : pair.substr(1)));
      scenes.add(
          scenes.finished(unnumbered(scenes.letters(pair).substr(0, 1), pair), {Finish::loss}));
    }
  }
  // The large file has these words too, but none of its rounds with them is won.
  for (const std::string& word : patterned_words(scenes))
    scenes.add(scenes.finished(unnumbered(word, ""), {Finish::win}));
}

void write_positions(Scenes& scenes) {
  const Rules& rules = scenes.rules();
  for (const std::size_t position : edge_sizes(rules.max_word)) {
    const std::string letters = scenes.letters();
    const std::string common = letters.substr(0, 1);
    const std::string word = std::string(position - 1, letters[0]) + letters[1];
    scenes.add(unnumbered(word, common));
    scenes.add_close_calls(unnumbered(word, letters.substr(1, 1)));
    scenes.add(unnumbered(std::string(position, letters[0]), common));
    if (std::has_single_bit(position) || std::has_single_bit(position - 1)) {
      scenes.add_with_finishes(
          unnumbered(word + std::string(rules.max_word - position, letters[0]), common));
    }
  }
  for (const std::size_t position : edge_sizes(rules.max_guesses)) {
    const std::string letters = scenes.letters();
    // The padding is a miss or, where there is no stroke to spare for one, a hit.
    const bool with_hit = rules.max_word > 1 && (rules.strokes == 1 || scenes.random().one_in(2));
    const Round start = unnumbered(letters.substr(0, with_hit ? 2 : 1), letters.substr(1, 1));
    for (const Finish ending : {Finish::win, Finish::loss}) {
      scenes.add(with_last_guess_at(scenes.finished(start, {ending}), position));
    }
  }
}

void write_repeats(Scenes& scenes) {
  // Each earlier hit or miss, repeated at each later point.
  for (std::size_t size = 1; size <= std::min<std::size_t>(scenes.strokes() + 1, 12); ++size) {
    for (std::size_t which = 0; which < size; ++which) {
      const std::string letters = scenes.letters();
      const std::string guesses = letters.substr(0, size) + letters[which];
      scenes.add_close_calls(unnumbered(letters.substr(0, size + 1), guesses));
      scenes.add_close_calls(unnumbered(letters.substr(size, 1), guesses));
    }
  }
  // Runs of a hit, of a miss, of the two in turn and of two misses, of each length.
  for (const std::size_t length : edge_sizes(scenes.rules().max_guesses)) {
    const std::string letters = scenes.letters();
    const std::size_t word_size = std::min<std::size_t>(2, scenes.rules().max_word);
    for (const std::string& cycle :
         {letters.substr(1, 1), letters.substr(2, 1), letters.substr(1, 2), letters.substr(2, 2)}) {
      Round round = unnumbered(letters.substr(0, word_size), "");
      while (round.guesses.size() < length)
        round.guesses += cycle[round.guesses.size() % cycle.size()];
      if (length <= 2 * scenes.strokes() || cycle.size() == 1) scenes.add_close_calls(round);
    }
  }
}

void write_after_the_end(Scenes& scenes) {
  for (std::size_t size = 1; size <= 3; ++size) {
    for (std::size_t more = 1; size + more <= alphabet_size; ++more) {
      const std::string letters = scenes.letters();
      const std::string word = letters.substr(0, size);
      const std::string misses = letters.substr(size, more);
      const std::size_t early = std::min(more, scenes.strokes()) - 1;
      scenes.add(unnumbered(word, word + misses));
      scenes.add(unnumbered(word, misses.substr(0, early) + word + misses.substr(early)));
      scenes.add(unnumbered(word, word + std::string(more, scenes.random().pick(word + misses))));
      scenes.add(unnumbered(word, misses));
      scenes.add(unnumbered(word, misses + word));
      scenes.add(unnumbered(word, word.substr(1) + misses + word[0] + misses));
    }
  }
}

void write_combinations(Scenes& scenes) {
  const Rules& rules = scenes.rules();
  Random& random = scenes.random();
  std::vector<Outline> useful = feasible_outlines(rules);
  random.shuffle(useful);
  Combinations covered;
  while (!useful.empty()) {
    for (Outline outline : useful) {
      const auto [least, most] = random.pick(number_sizes);
      outline.number = random.between(least, most);
      outline.decider = random.pick(alphabet);
      if (covered.add(traits_of(outline, rules))) scenes.add(round_with(outline, rules, random));
    }
    std::erase_if(useful, [&](const Outline& outline) {
      return covered.has_all_of(traits_of(outline, rules) | free_traits());
    });
  }
  // The features stop short of a very high limit, and these do not.
  const std::size_t round_bytes = scenes.rules().max_word + scenes.rules().max_guesses;
  const std::size_t rounds = std::clamp<std::size_t>(8000 / round_bytes, 6, 50);
  for (const Round& round : scenes.generated("longest", rounds, true)) scenes.add(round);
}

}  // namespace gallows
