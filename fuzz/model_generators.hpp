// Generators that draw from a tape as the hooks make a user's do, with no process to start.
#pragma once

#include <algorithm>
#include <random>
#include <string>

#include "task/tape/shrinking.hpp"

namespace gallows::model {

class Generation {
 public:
  Generation(const Tape& given, std::uint64_t chance)
      : given_(given), next_(given.begin()), chance_(chance), random_(chance) {}

  std::uint64_t draw(std::uint64_t site, std::uint64_t most) {
    std::uint64_t value = chance_ == 0 ? 0 : random_() % (most + 1);
    const auto found = std::ranges::find(next_, given_.end(), site, &Draw::site);
    if (found != given_.end()) {
      value = std::min(found->value, most);
      next_ = found + 1;
    }
    made.tape.push_back({site, value, most});
    return value;
  }

  std::uint64_t print(std::uint64_t number) {
    made.input += std::to_string(number) + ' ';
    return number;
  }

  Taped made;

 private:
  const Tape& given_;
  Tape::const_iterator next_;
  std::uint64_t chance_;
  std::mt19937_64 random_;
};

/// A count of lists, and then each list's length and its numbers.
inline Taped lists(const Tape& tape, std::uint64_t chance) {
  Generation generation(tape, chance);
  for (auto lists = generation.print(1 + generation.draw(1, 5)); lists > 0; --lists) {
    for (auto length = generation.print(1 + generation.draw(2, 30)); length > 0; --length)
      generation.print(generation.draw(3, 99));
  }
  return generation.made;
}

/// The rows and the columns of a table, and then its numbers.
inline Taped table(const Tape& tape, std::uint64_t chance) {
  Generation generation(tape, chance);
  const std::uint64_t rows = generation.print(1 + generation.draw(1, 20));
  const std::uint64_t columns = generation.print(1 + generation.draw(2, 20));
  for (std::uint64_t cell = 0; cell < rows * columns; ++cell)
    generation.print(generation.draw(3, 1'000'000'000));
  return generation.made;
}

}  // namespace gallows::model
