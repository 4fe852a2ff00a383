// Forgets which wrong letters have been tried.
#include <iostream>
#include <set>
#include <string>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int number = 0;
  std::string word;
  std::string guesses;
  while (std::cin >> number && number != -1 && std::cin >> word >> guesses) {
    std::set<char> left(word.begin(), word.end());
    int lives = 7;
    for (std::size_t i = 0; i < guesses.size() && lives > 0 && !left.empty(); ++i) {
      if (word.find(guesses[i]) == std::string::npos) --lives;
      left.erase(guesses[i]);
    }
    std::cout << "Round " << number << '\n';
    if (left.empty()) {
      std::cout << "You win.\n";
    } else {
      std::cout << (lives == 0 ? "You lose.\n" : "You chickened out.\n");
    }
  }
}
