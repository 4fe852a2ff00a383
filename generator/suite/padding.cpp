#include "generator/suite/padding.hpp"

#include <algorithm>
#include <bit>

#include "reference/answer.hpp"

namespace gallows {
namespace {

constexpr std::size_t shared_edge = 64 << 10;

/// The size of part `i`, when a total is shared out evenly.
std::size_t share_of(std::size_t total, std::size_t parts, std::size_t i) {
  return (total + i) / parts;
}

}  // namespace

Scene pad_input(const Rounds& file, const Rules& rules, std::size_t overhang) {
  constexpr std::size_t number_and_newlines = 4;
  const std::size_t bytes = shared_edge - (input_text(file).size() - overhang) % shared_edge;
  const std::size_t longest = std::min(rules.max_word, rules.max_guesses);
  const std::size_t rounds = 1 + (bytes - 1) / (number_and_newlines + 2 * longest);
  if (bytes < rounds * (number_and_newlines + 2) || file.size() + rounds > rules.max_rounds)
    return {};
  const std::size_t letters = bytes - rounds * number_and_newlines;
  const auto line = [&](std::size_t i) {
    return std::string(share_of(letters, 2 * rounds, i), 'a');
  };
  Scene padding;
  for (std::size_t i = 0; i < rounds; ++i) padding.push_back({1, line(2 * i), line(2 * i + 1)});
  return padding;
}

Scene pad_answer(const Rounds& file, const Rules& rules) {
  constexpr std::size_t all_but_the_number = std::string_view("Round \nYou win.\n").size();
  constexpr std::size_t most_digits = 10;
  const std::size_t bytes = shared_edge - answer_text(file, rules.strokes).size() % shared_edge;
  const std::size_t rounds = 1 + (bytes - 1) / (all_but_the_number + most_digits);
  if (bytes < rounds * (all_but_the_number + 1) || file.size() + rounds > rules.max_rounds)
    return {};
  const std::size_t digits = bytes - rounds * all_but_the_number;
  Scene padding;
  for (std::size_t i = 0; i < rounds; ++i)
    padding.push_back({std::stoi(std::string(share_of(digits, rounds, i), '1')), "a", "a"});
  return padding;
}

Scene pad_count(const Rounds& file, const Rules& rules) {
  const std::size_t count = std::bit_ceil(file.size());
  return Scene(count > rules.max_rounds ? 0 : count - file.size(), {1, "a", "a"});
}

}  // namespace gallows
