#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "reference/batch.hpp"

namespace gallows {

/// Every game within a bound, once for all renamings of its letters: reading the word and then
/// the guesses, each letter is one seen before or the first of the alphabet that was not.
class Exhaustive {
 public:
  static constexpr int default_depth = 3;

  /// Any depth from 2 reaches all three outcomes, and play after each.
  Exhaustive(int strokes, int depth);

  /// The bound, in words.
  std::string bound() const;

  Rounds all() const;

  /// The games come in parts that can be generated independently.
  std::size_t parts() const { return roots_.size(); }
  void generate(std::size_t part, const BatchSink& sink) const;

 private:
  struct Node {
    std::string word;
    std::string guesses;
    int letters = 0;
    /// Guesses that were hits or repeats.
    std::size_t free_guesses = 0;
  };

  template <class Visit>
  void walk(Node& node, std::size_t most_guesses, Visit& visit) const;
  void add_words(Node& node);

  std::size_t max_word_;
  std::size_t max_guesses_;
  std::size_t max_free_guesses_;
  std::size_t root_guesses_;
  std::vector<Node> roots_;
};

}  // namespace gallows
