#include <algorithm>

#include "generator/generator.hpp"
#include "hangman/detectors/description.hpp"
#include "reference/letters.hpp"

namespace gallows {
namespace {

/// A round with one small change.
Round mutated(Round round, Random& random, const Rules& rules) {
  const bool in_word = random.one_in(3);
  std::string& line = in_word ? round.word : round.guesses;
  const std::size_t at = random.below(line.size());
  const char letter =
      random.one_in(2) ? random.pick(alphabet) : random.pick(round.word + round.guesses);
  switch (random.below(7)) {
    case 0: line[at] = letter; break;
    case 1: line.insert(at, 1, letter); break;
    case 2: line += letter; break;
    case 3: line.erase(at, line.size() > 1 ? 1 : 0); break;
    case 4: random.shuffle(line); break;
    case 5: {
      const std::int32_t largest = max_round_number >> random.below(31);
      round.number = random.between(1, largest);
      break;
    }
    default: {
      std::string names(alphabet);
      random.shuffle(names);
      for (char& each : round.word) each = names[each - 'a'];
      for (char& each : round.guesses) each = names[each - 'a'];
    }
  }
  line.resize(std::min(line.size(), in_word ? rules.max_word : rules.max_guesses));
  return round;
}

}  // namespace

Rounds fresh_file(const Rules& rules, const std::string& seed, const Rounds& near,
                  std::size_t rounds) {
  Random random(seed);
  const std::size_t third = rounds / 3;
  Rounds file = Generator({rules, seed}).generate(third);
  const Rules short_lines =
      capped(rules, {.max_word = 6, .max_guesses = static_cast<std::size_t>(rules.strokes) + 6});
  Generator({short_lines, seed}).generate(third, [&](const Batch& batch) { append(file, batch); });
  for (std::size_t i = 0; i < third && !near.empty(); ++i) {
    Round round = random.pick(near);
    if (round.word.size() > rules.max_word || round.guesses.size() > rules.max_guesses) continue;
    for (std::size_t changes = 1 + random.below(3); changes > 0; --changes)
      round = mutated(round, random, rules);
    file.push_back(round);
  }
  random.shuffle(file);
  file.resize(std::min(file.size(), rules.max_rounds));
  return file;
}

}  // namespace gallows
