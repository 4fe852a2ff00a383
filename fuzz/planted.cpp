// For the self-test. Linked ahead of the library, this takes the place of its answer_text, and has
// the bug that GALLOWS_PLANT names. With no name, it lists the catalogue's and exits.
#include <cstdlib>
#include <iostream>
#include <thread>
#include <vector>

#include "reference/answer.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/faults/faulty_judge.hpp"

namespace gallows {
namespace {

std::string_view planted;

/// A hang or a glut of memory waits for some input, as a real one would.
bool is_triggered(const Rounds& rounds) { return rounds.front().word.size() > 3; }

}  // namespace

std::string answer_text(const Rounds& rounds, int strokes, const Judge&) {
  if (planted != "hang" && planted != "out-of-memory")
    return faulty_output(behaviour_with({fault_named(planted)}), strokes, rounds);
  if (!is_triggered(rounds)) return faulty_output({}, strokes, rounds);
  if (planted == "hang") std::this_thread::sleep_for(std::chrono::minutes(1));
  std::string glut;
  glut.reserve(std::size_t{3} << 30);
  return glut;
}

}  // namespace gallows

extern "C" int LLVMFuzzerInitialize(int*, char***) {
  if (const char* const name = std::getenv("GALLOWS_PLANT")) {
    gallows::planted = name;
    return 0;
  }
  for (const gallows::Fault* fault : gallows::catalogue()) std::cout << fault->name << '\n';
  std::exit(0);
}
