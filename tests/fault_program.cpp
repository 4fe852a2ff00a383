// A solution with one fault. test_fault_programs.py makes a copy for each, by writing the fault's
// name over the placeholder in the built file.
#include <exception>
#include <iostream>

#include "reference/faults/catalogue.hpp"
#include "reference/faults/faulty_judge.hpp"

// Not const, or the compiler could keep its length or its bytes somewhere else too.
char fault_name[] = "the name of the fault is written over this text";

int main() try {
  using namespace gallows;
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  Rounds rounds;
  for (Round round; std::cin >> round.number >> round.word >> round.guesses;)
    rounds.push_back(round);
  std::cout << faulty_output(behaviour_with({fault_named(fault_name)}), Rules{}.strokes, rounds);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
