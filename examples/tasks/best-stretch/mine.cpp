// This has a bug, for `gallows stress` to find.
#include <algorithm>
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long best = -1'000'000;
  long long sum = 0;
  for (int i = 0; i < count; ++i) {
    long long number = 0;
    std::cin >> number;
    sum = number < 0 ? number : std::max(sum, 0LL) + number;
    best = std::max(best, sum);
  }
  std::cout << best << '\n';
}
