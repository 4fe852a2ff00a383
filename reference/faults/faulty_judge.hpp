#pragma once

#include <string>

#include "reference/faults/player.hpp"
#include "reference/faults/printer.hpp"

namespace gallows {

/// A whole solution with these faults, on one file.
class FaultyJudge {
 public:
  FaultyJudge(Faults faults, int strokes) : player_(faults, strokes), printer_(faults) {}

  /// Appends what is printed for a round.
  void answer(const Round& round, std::string& out) {
    printer_.print(round.number, player_.play(round.word, round.guesses), out);
  }

  /// Appends what is printed after the last.
  void finish(std::string& out, Verdict verdict = Verdict::chicken) const {
    printer_.finish(out, verdict);
  }

 private:
  FaultyPlayer player_;
  FaultyPrinter printer_;
};

inline std::string faulty_output(Faults faults, int strokes, const Rounds& rounds) {
  FaultyJudge judge(faults, strokes);
  std::string out;
  for (const Round& round : rounds) judge.answer(round, out);
  judge.finish(out);
  return out;
}

}  // namespace gallows
