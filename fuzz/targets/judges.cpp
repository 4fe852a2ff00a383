// The two judges against each other. The first byte sets the strokes; the rest are rounds.
#include "fuzz/rounds.hpp"
#include "fuzz/target.hpp"
#include "reference/answer.hpp"
#include "reference/bitmask_judge.hpp"
#include "reference/reference_judge.hpp"

namespace gallows::fuzz {

void run(std::string_view bytes) {
  const int strokes = 1 + static_cast<int>(take(bytes, max_strokes));
  const Streaks runs = decode_streaks(bytes, most_judged_rounds);
  std::string expected;
  for (const auto& [round, times] : runs) {
    const Outcome outcome = reference_outcome(round.word, round.guesses, strokes);
    require(bitmask_outcome(round.word, round.guesses, strokes) == outcome,
            "the judges agree on a round");
    const std::string lines =
        "Round " + std::to_string(round.number) + '\n' + std::string(sentence(outcome)) + '\n';
    for (std::size_t i = 0; i < times; ++i) expected += lines;
  }
  require(answer_text(expanded(runs), strokes) == expected, "the judges agree on a file");
}

}  // namespace gallows::fuzz
