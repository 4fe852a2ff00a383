#include "reference/reference_judge.hpp"

#include <set>

namespace gallows {

Outcome reference_outcome(std::string_view word, std::string_view guesses, int strokes) {
  const std::set<char> in_word(word.begin(), word.end());
  std::set<char> revealed;
  std::set<char> wrong;
  for (const char guess : guesses) {
    if (in_word.contains(guess)) {
      revealed.insert(guess);
    } else {
      wrong.insert(guess);
    }
    if (revealed == in_word) return Outcome::win;
    if (static_cast<int>(wrong.size()) == strokes) return Outcome::lose;
  }
  return Outcome::chicken;
}

}  // namespace gallows
