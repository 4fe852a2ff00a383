#include <iostream>

#include "reference/faults/faulty_judge.hpp"
// The settings speak of what the judge declares.
#include "package/programs/settings.hpp"

int main() {
  using namespace gallows;
  std::ios::sync_with_stdio(false);
  Behaviour behaviour;
  settings::make_mistake(behaviour);
  FaultyJudge judge(behaviour, settings::rules.strokes);
  std::string out;
  for (Round round; std::cin >> round.number >> round.word >> round.guesses;)
    judge.answer(round, out);
  judge.finish(out);
  std::cout << out;
}
