// The tapes that a campaign on a user's task keeps, and mutates.
#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "task/tape/tape.hpp"
#include "task/test.hpp"

namespace gallows {

/// It keeps a tape for something that no other has: a loop of a new length, a value at an end of
/// its range, or a new kind of answer. Any number of threads may share it.
class TapeCorpus {
 public:
  /// `test` is what the recipe makes.
  void offer(TapeRecipe recipe, const TestCase& test);

  /// Keeps each recipe of a text that `text` gave. Returns how many are damaged.
  std::size_t add(std::string text);

  /// Recipes, with an empty line after each.
  std::string text() const;
  std::size_t size() const;

  /// Nothing if it is empty.
  std::optional<TapeRecipe> any(std::mt19937_64& random) const;

 private:
  using Features = std::set<std::string>;

  void keep(TapeRecipe recipe, Features features);

  mutable std::mutex mutex_;
  std::vector<TapeRecipe> recipes_;
  Features seen_;
};

}  // namespace gallows
