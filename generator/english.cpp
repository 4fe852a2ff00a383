#include "generator/english.hpp"

#include <algorithm>
#include <array>

namespace gallows {

std::span<const std::string_view> english_words() {
  // A seed's output depends on this list, so it never changes.
  // clang-format off
  static constexpr auto words = std::to_array<std::string_view>({
      "a", "i", "ox", "up", "egg", "sky", "zoo", "book", "jazz", "lynx", "quiz", "rope", "abyss",
      "apple", "fjord", "judge", "knife", "level", "queue", "waltz", "banana", "cheese", "coffee",
      "letter", "oxygen", "puzzle", "rhythm", "sphinx", "stroke", "window", "awkward", "balloon",
      "chicken", "contest", "gallows", "hangman", "journey", "kitchen", "mystery", "verdict",
      "alphabet", "computer", "elephant", "keyboard", "mountain", "question", "umbrella",
      "algorithm", "committee", "pineapple", "xylophone", "background", "bookkeeper", "dictionary",
      "strawberry", "mississippi", "programming", "thunderstorm", "encyclopedia",
      "uncopyrightable", "internationalization",
  });
  // clang-format on
  return words;
}

std::string plausible_order(Random& random) {
  std::string order = "etaoinshrdlcumwfgypbvkjxqz";
  for (std::size_t i = 0; i < order.size(); ++i) {
    std::swap(order[i], order[random.between(i, std::min(i + 4, order.size() - 1))]);
  }
  return order;
}

}  // namespace gallows
