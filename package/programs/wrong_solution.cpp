#include <iostream>

#include "package/programs/settings.hpp"
#include "reference/faults/faulty_judge.hpp"

int main() {
  using namespace gallows;
  std::ios::sync_with_stdio(false);
  FaultyJudge judge({static_cast<Fault>(settings::fault)}, settings::rules.strokes);
  std::string out;
  for (Round round; std::cin >> round.number >> round.word >> round.guesses;)
    judge.answer(round, out);
  judge.finish(out);
  std::cout << out;
}
