#pragma once

#include <string>

#include "reference/faults/player.hpp"
#include "reference/faults/printer.hpp"

namespace gallows {

/// A whole solution with this behaviour, on one file.
class FaultyJudge {
 public:
  FaultyJudge(const Behaviour& behaviour, int strokes)
      : player_(behaviour, strokes), printer_(behaviour.printing) {}

  /// Appends what is printed for a round.
  void answer(const Round& round, std::string& out) {
    printer_.print(round.number, player_.play(round.word, round.guesses), out);
  }

  /// Appends what is printed after the last.
  void finish(std::string& out, Outcome outcome = Outcome::chicken) const {
    printer_.finish(out, outcome);
  }

 private:
  FaultyPlayer player_;
  FaultyPrinter printer_;
};

inline std::string faulty_output(const Behaviour& behaviour, int strokes, const Rounds& rounds) {
  FaultyJudge judge(behaviour, strokes);
  std::string out;
  for (const Round& round : rounds) judge.answer(round, out);
  judge.finish(out);
  return out;
}

}  // namespace gallows
