// Reads with cin, and keeps letters in sets.
#include <iostream>
#include <set>
#include <string>

constexpr std::size_t strokes = 7;

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int number = 0;
  std::string word;
  std::string guesses;
  while (std::cin >> number && number != -1 && std::cin >> word >> guesses) {
    const std::set<char> letters(word.begin(), word.end());
    std::set<char> hidden = letters;
    std::set<char> wrong;
    for (const char guess : guesses) {
      if (hidden.empty() || wrong.size() == strokes) break;
      if (letters.count(guess) == 0) wrong.insert(guess);
      hidden.erase(guess);
    }
    const char* const unwon = wrong.size() == strokes ? "You lose." : "You chickened out.";
    std::cout << "Round " << number << '\n' << (hidden.empty() ? "You win." : unwon) << '\n';
  }
}
