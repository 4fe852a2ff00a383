// The two judges against each other. The first byte sets the strokes; the rest are rounds.
#include "fuzz/rounds.hpp"
#include "fuzz/target.hpp"
#include "reference/answer.hpp"
#include "reference/bitmask_judge.hpp"
#include "reference/reference_judge.hpp"

namespace gallows::fuzz {

void run(std::string_view bytes) {
  const int strokes = 1 + static_cast<int>(take(bytes, max_strokes));
  const Rounds rounds = decode_rounds(bytes);
  std::string expected;
  for (const auto& [number, word, guesses] : rounds) {
    const Verdict verdict = reference_verdict(word, guesses, strokes);
    require(bitmask_verdict(word, guesses, strokes) == verdict, "the judges agree on a round");
    expected += "Round " + std::to_string(number) + '\n' + std::string(sentence(verdict)) + '\n';
  }
  require(answer_text(rounds, strokes) == expected, "the judges agree on a file");
}

}  // namespace gallows::fuzz
