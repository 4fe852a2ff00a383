#include "generator/exhaustive.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gallows {

// The number of games grows as the Bell numbers do, so that the many guesses of a variant with
// more strokes than usual can be covered only if most of them are new misses.
Exhaustive::Exhaustive(int strokes, int depth)
    : max_word_(static_cast<std::size_t>(depth)),
      max_guesses_(static_cast<std::size_t>(strokes + depth - 1)),
      max_free_guesses_(strokes <= Rules{}.strokes ? max_guesses_ : max_word_ - 1),
      root_guesses_(std::min<std::size_t>(max_guesses_, 4)) {
  Node empty;
  add_words(empty);
}

std::string Exhaustive::bound() const {
  std::string text = "words of up to " + plural(max_word_, "letter") + " and up to " +
                     std::to_string(max_guesses_) + " guesses";
  if (max_free_guesses_ < max_guesses_) {
    text += ", all but at most " + std::to_string(max_free_guesses_) + " of them new misses";
  }
  return text;
}

/// Visits each game that continues `node`, up to `most_guesses`.
template <class Visit>
void Exhaustive::walk(Node& node, std::size_t most_guesses, Visit& visit) const {
  if (node.guesses.size() == most_guesses) return;
  const int letters = node.letters;
  const std::size_t free_guesses = node.free_guesses;
  const int first = free_guesses < max_free_guesses_ ? 0 : letters;
  for (int letter = first; letter <= letters && letter < alphabet_size; ++letter) {
    node.guesses += static_cast<char>('a' + letter);
    node.letters = std::max(letters, letter + 1);
    node.free_guesses = free_guesses + (letter < letters ? 1 : 0);
    visit(node);
    walk(node, most_guesses, visit);
    node.guesses.pop_back();
  }
  node.letters = letters;
  node.free_guesses = free_guesses;
}

void Exhaustive::add_words(Node& node) {
  if (node.word.size() == max_word_) return;
  const int letters = node.letters;
  const auto add_root = [&](const Node& root) { roots_.push_back(root); };
  for (int letter = 0; letter <= letters; ++letter) {
    node.word += static_cast<char>('a' + letter);
    node.letters = std::max(letters, letter + 1);
    walk(node, root_guesses_, add_root);
    add_words(node);
    node.word.pop_back();
  }
  node.letters = letters;
}

Rounds Exhaustive::all() const {
  Rounds games;
  for (std::size_t part = 0; part < parts(); ++part) {
    generate(part, [&](const Batch& batch) { append(games, batch); });
  }
  return games;
}

void Exhaustive::generate(std::size_t part, const BatchSink& sink) const {
  BatchBuffer buffer;
  const auto add = [&](const Node& game) {
    if (buffer.full()) {
      sink(buffer.batch());
      buffer.clear();
    }
    buffer.add(1, game.word, game.guesses);
  };
  Node root = roots_[part];
  add(root);
  if (root.guesses.size() == root_guesses_) walk(root, max_guesses_, add);
  sink(buffer.batch());
}

}  // namespace gallows
