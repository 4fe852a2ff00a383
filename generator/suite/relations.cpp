// Rounds whose two lines are related as strings, which a solution may take as a short cut.
#include <algorithm>

#include "generator/suite/topics.hpp"
#include "reference/letters.hpp"

namespace gallows {
namespace {

/// English ones, and others of lengths up to the limit, with and without repeated letters.
std::vector<std::string> words_to_relate(Scenes& scenes) {
  // A reader may take these for a number, for nothing, or for the end.
  std::vector<std::string> words{"nan", "inf", "null", "end"};
  for (const Round& round : scenes.generated("english", 4)) words.push_back(round.word);
  const std::size_t longest = std::min(scenes.rules().max_word, Rules{}.max_word);
  for (const std::size_t size :
       {std::size_t{1}, std::size_t{2}, std::size_t{3}, std::size_t{8}, longest / 2 + 1, longest}) {
    const std::string letters = scenes.letters().substr(0, std::min<std::size_t>(size, 12));
    words.push_back(letters);
    // Its first and last letters are the only ones of their kind.
    words.push_back(letters);
    words.back().insert(letters.size() / 2, size - letters.size(), letters[letters.size() / 2]);
  }
  // Words that repeat or mirror themselves, with and without a letter in the middle.
  for (const std::size_t size : {2, 5}) {
    const std::string letters = scenes.letters();
    const std::string half = letters.substr(0, size);
    for (const std::string& first_part : {half, half + letters[size]}) {
      words.push_back(first_part + half);
      words.push_back(first_part + std::string(half.rbegin(), half.rend()));
    }
  }
  return words;
}

std::vector<std::string> related_lines(Scenes& scenes, const std::string& word, char stranger) {
  const std::string prefix = word.substr(0, word.size() - 1);
  const std::string suffix = word.substr(1);
  std::string anagram = word;
  scenes.random().shuffle(anagram);
  std::string sorted = word;
  std::ranges::sort(sorted);
  return {word,
          prefix,
          suffix,
          word.substr(0, word.size() / 2),
          suffix.substr(0, suffix.size() / 2),
          {word.rbegin(), word.rend()},
          anagram,
          sorted,
          // These have its length, and nearly its letters.
          prefix + stranger,
          stranger + suffix,
          prefix + word.front()};
}

/// The line alone, and before, across and after the losing stroke.
void add_around_the_loss(Scenes& scenes, const std::string& word, const std::string& line) {
  const std::string losing = scenes.letters(word + line).substr(0, scenes.strokes());
  const std::string nearly_losing = losing.substr(0, scenes.strokes() - 1);
  const std::string across = std::string(line).insert(line.size() / 2, losing);
  for (const std::string& guesses :
       {line, line + losing + word, nearly_losing + line, losing + line, across})
    scenes.add(unnumbered(word, guesses));
}

/// Guesses that run through the alphabet, up and down, with the word beyond the run or at either
/// end of it.
void add_sorted_guesses(Scenes& scenes) {
  for (const std::size_t size : {1, 3}) {
    for (const std::size_t misses : {scenes.strokes() - 1, scenes.strokes(), alphabet.size()}) {
      for (std::string run :
           {std::string(alphabet), std::string(alphabet.rbegin(), alphabet.rend())}) {
        scenes.add(unnumbered(run.substr(run.size() - size), run.substr(0, misses)));
        run = run.substr(0, size + misses);
        scenes.add(unnumbered(run.substr(0, size), run));
        scenes.add(unnumbered(run.substr(run.size() - size), run));
      }
    }
  }
}

/// So long a run of one letter can turn a product, or a shifted sum, into 0 whatever else is there.
void add_swamped_lines(Scenes& scenes) {
  const Rules rules = capped(scenes.rules(), Rules{});
  for (const char letter : alphabet) {
    const std::string run(std::min(rules.max_word, rules.max_guesses) - 1, letter);
    const std::string others = scenes.letters({&letter, 1});
    scenes.add(unnumbered(others[0] + run, others[1] + run));
  }
}

}  // namespace

void write_relations(Scenes& scenes) {
  for (const std::string& word : words_to_relate(scenes)) {
    const std::string strangers = scenes.letters(word);
    for (const std::string& line : related_lines(scenes, word, strangers.front()))
      add_around_the_loss(scenes, word, line);
  }
  add_sorted_guesses(scenes);
  add_swamped_lines(scenes);
  for (const auto& [one, other] : look_alikes(scenes.random())) {
    const std::string third = scenes.letters(one + other).substr(0, 1);
    scenes.add(unnumbered(one, other));
    scenes.add(unnumbered(other, one));
    // Inside longer lines that agree at both ends.
    const std::string frame = scenes.letters(one + other).substr(0, 10);
    const auto framed = [&](const std::string& line) { return std::string(frame).insert(5, line); };
    scenes.add(unnumbered(framed(one), framed(other)));
    // The two may cancel out: in the word, or as misses.
    scenes.add(unnumbered(one + other + third, third));
    scenes.add(unnumbered(one + other, one));
    scenes.add_close_calls(unnumbered(third, one + other));
  }
}

}  // namespace gallows
