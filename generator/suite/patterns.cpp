#include "generator/suite/patterns.hpp"

#include <algorithm>
#include <set>

#include "reference/letters.hpp"

namespace gallows {
namespace {

/// The patterns grow with the square of a line's length.
Rules limits_for_patterns(const Scenes& scenes) {
  return capped(scenes.rules(), {.max_word = 255, .max_guesses = 255});
}

Round all_found_but(char hidden, const std::string& word, Scenes& scenes) {
  Round round = scenes.finished(unnumbered(word, spelled(letters_of(word) & ~bit(hidden))),
                                {Finish::all_but_one_stroke});
  scenes.random().shuffle(round.guesses);
  return round;
}

void add_repeated_blocks(Scenes& scenes, std::vector<std::string>& words) {
  constexpr std::size_t most_letters = 4;
  const std::size_t longest = limits_for_patterns(scenes).max_word;
  for (const std::size_t size : edge_sizes(longest / 2)) {
    const std::string letters = scenes.letters();
    std::string block = letters.substr(0, std::min(size, most_letters));
    while (block.size() < size) block += scenes.random().pick(block);
    scenes.random().shuffle(block);
    for (const std::size_t copies : std::set<std::size_t>{2, 3, longest / size}) {
      if (copies * size > longest) continue;
      std::string word;
      for (std::size_t i = 0; i < copies; ++i) word += block;
      words.push_back(word);
      if (word.size() < longest) words.push_back(word + letters.back());
    }
  }
}

/// At each place in a word of each length: once left hidden, and once guessed.
void add_only_occurrences(Scenes& scenes, Rounds& rounds) {
  for (const std::size_t size : edge_sizes(limits_for_patterns(scenes).max_word)) {
    for (std::size_t place = 0; place < size && size > 1; ++place) {
      const std::string letters = scenes.letters();
      const std::string word = std::string(size, letters[0]).replace(place, 1, 1, letters[1]);
      for (const char hidden : letters.substr(0, 2))
        rounds.push_back(all_found_but(hidden, word, scenes));
    }
  }
}

/// A hit or a miss that is guessed just twice, at each distance: early in a line, and at its end.
void add_far_repeats(Scenes& scenes, Rounds& rounds) {
  const std::size_t longest = limits_for_patterns(scenes).max_guesses;
  for (const std::size_t distance : edge_sizes(longest - 1)) {
    for (const std::size_t size : {distance + 1, longest}) {
      const std::string word = scenes.letters().substr(0, 3);
      const Round model = all_found_but(word[0], word, scenes);
      for (const char repeated : model.guesses) {
        std::string guesses = model.guesses;
        std::erase(guesses, repeated);
        while (guesses.size() + 2 < size) guesses += scenes.random().pick(guesses);
        guesses.insert(guesses.size() - (distance - 1), 1, repeated);
        rounds.push_back(unnumbered(word, guesses + repeated));
      }
    }
  }
}

/// Each letter is guessed a power of two times, as a hit and as a miss.
void add_counted_guesses(Scenes& scenes, Rounds& rounds) {
  for (std::size_t count = 2; count < limits_for_patterns(scenes).max_guesses; count *= 2) {
    for (const char letter : alphabet) {
      const std::string hidden = scenes.letters({&letter, 1}).substr(0, 1);
      for (const std::string& word : {hidden, hidden + letter}) {
        Round round = scenes.finished(unnumbered(word, std::string(count, letter)),
                                      {Finish::all_but_one_stroke});
        scenes.random().shuffle(round.guesses);
        rounds.push_back(round);
      }
    }
  }
}

}  // namespace

std::vector<std::string> patterned_words(Scenes& scenes) {
  std::vector<std::string> words;
  add_repeated_blocks(scenes, words);
  for (std::size_t count = 2; count < limits_for_patterns(scenes).max_word; count *= 2) {
    for (const char letter : alphabet) {
      words.push_back(std::string(count, letter) + scenes.letters({&letter, 1}).front());
      scenes.random().shuffle(words.back());
    }
  }
  return words;
}

Rounds patterned_rounds(Scenes& scenes) {
  std::vector<std::string> words = patterned_words(scenes);
  words.insert(words.end(), {std::string(alphabet), scenes.letters()});
  Rounds rounds;
  for (const std::string& word : words) {
    for (const char hidden : spelled(letters_of(word)))
      rounds.push_back(all_found_but(hidden, word, scenes));
  }
  add_only_occurrences(scenes, rounds);
  add_far_repeats(scenes, rounds);
  add_counted_guesses(scenes, rounds);
  std::erase_if(rounds, [&](const Round& round) { return !fits(round, scenes.rules()); });
  scenes.random().shuffle(rounds);
  return rounds;
}

}  // namespace gallows
