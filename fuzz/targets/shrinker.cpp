// The first bytes choose a fault, the strokes and a budget; the rest are rounds that may expose it.
#include "generator/shrinker.hpp"

#include "fuzz/rounds.hpp"
#include "fuzz/target.hpp"
#include "reference/answer.hpp"
#include "reference/faults/catalogue.hpp"
#include "reference/faults/faulty_judge.hpp"
#include "reference/validator.hpp"

namespace gallows::fuzz {

void run(std::string_view bytes) {
  const Behaviour behaviour = behaviour_with({catalogue()[take(bytes, catalogue().size())]});
  Rules limits{1 + static_cast<int>(take(bytes, max_strokes)), 1, 1};
  const std::size_t budget = take(bytes, 256);
  const Rounds start = expanded(decode_streaks(bytes.substr(0, 400), 40));
  limits.max_rounds = start.size();
  for (const Round& round : start) {
    limits.max_word = std::max(limits.max_word, round.word.size());
    limits.max_guesses = std::max(limits.max_guesses, round.guesses.size());
  }
  std::size_t calls = 0;
  const auto fails = [&](const Rounds& rounds) {
    ++calls;
    return faulty_output(behaviour, limits.strokes, rounds) != answer_text(rounds, limits.strokes);
  };
  if (!fails(start)) return;

  calls = 0;
  const Shrunk result = shrink(start, fails, budget);
  require(calls <= budget, "shrinking keeps to its budget");
  require(fails(result.rounds), "what is shrunk still fails");
  require(validate(text_stream(input_text(result.rounds)), limits).legal(),
          "it is legal, and has not grown");
  for (std::size_t i = 0; result.minimal && result.rounds.size() > 1 && i < result.rounds.size();
       ++i) {
    Rounds fewer = result.rounds;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    require(!fails(fewer), "no round can be dropped from what is called minimal");
  }
}

}  // namespace gallows::fuzz
