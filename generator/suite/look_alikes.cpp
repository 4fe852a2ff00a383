#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_map>

#include "generator/suite/topics.hpp"
#include "reference/letters.hpp"

namespace gallows {
namespace {

using Number = std::uint64_t;

/// How a solution might fold letters into one number.
struct Fold {
  Number start;
  Number (*step)(Number so_far, Number letter);
};

constexpr auto folds = std::to_array<Fold>({
    {0, [](Number sum, Number letter) { return sum + letter; }},
    {0, [](Number bits, Number letter) { return bits ^ letter; }},
    {1, [](Number product, Number letter) { return product * letter; }},
    // The sum, with the sum of the squares; and with the xor.
    {0, [](Number sums, Number letter) { return sums + letter + (letter * letter << 16); }},
    {0, [](Number both, Number letter) { return (both + letter) ^ (letter << 16); }},
    // A mask that is added to, and one that is flipped.
    {0, [](Number mask, Number letter) { return mask + (Number{1} << letter % 32); }},
    {0, [](Number mask, Number letter) { return mask ^ (Number{1} << letter % 32); }},
    // Digits in too small a base.
    {0, [](Number digits, Number letter) { return 10 * digits + letter; }},
});

Number folded(const std::string& line, const Fold& fold, int value_of_a) {
  Number number = fold.start;
  for (const char letter : line) number = fold.step(number, letter - 'a' + value_of_a);
  return number;
}

/// All of one or two letters, all of three near ones, and some others, in a random order.
std::vector<std::string> short_lines(Random& random) {
  std::vector<std::string> lines;
  for (const char first : alphabet) {
    lines.emplace_back(1, first);
    for (const char second : alphabet.substr(first - 'a')) {
      lines.push_back({first, second});
      for (char third = second; third <= std::min<int>(first + 2, 'z'); ++third)
        lines.push_back({first, second, third});
    }
  }
  for (int i = 0; i < 500; ++i) random.append_letters(lines.emplace_back(), 3 + i % 2);
  random.shuffle(lines);
  return lines;
}

bool repeats_a_letter(const std::string& line) {
  return count(letters_of(line)) < std::ssize(line);
}

}  // namespace

std::vector<std::pair<std::string, std::string>> look_alikes(Random& random) {
  constexpr int of_each_kind = 2;
  const std::vector<std::string> lines = short_lines(random);
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const Fold& fold : folds) {
    for (const int value_of_a : {0, 1, int{'a'}}) {
      std::unordered_map<Number, const std::string*> last_with;
      // By whether the two are of one length, and whether either repeats a letter.
      std::array<std::array<int, 2>, 2> found{};
      for (const std::string& line : lines) {
        const std::string* const other =
            std::exchange(last_with[folded(line, fold, value_of_a)], &line);
        if (other == nullptr || letters_of(line) == letters_of(*other)) continue;
        const bool has_repeats = repeats_a_letter(line) || repeats_a_letter(*other);
        if (++found[line.size() == other->size()][has_repeats] <= of_each_kind)
          pairs.emplace_back(line, *other);
      }
    }
  }
  return pairs;
}

}  // namespace gallows
