// Random bytes seldom make a game that lasts, or a long file. Half of the mutations therefore work
// on whole rounds.
#include <algorithm>
#include <map>

#include "fuzz/rounds.hpp"
#include "fuzz/target.hpp"
#include "generator/generator.hpp"
#include "hangman/mutator/mutator.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace gallows::fuzz {
namespace {

Rounds generated_pair(Random& random, int strokes) {
  static std::map<int, Generator> generators;
  const Generator& generator =
      generators.try_emplace(strokes, Recipe{.rules = {.strokes = strokes}}).first->second;
  Rounds pair;
  generator.generate_block(random.next(), 2, [&](const Batch& batch) { append(pair, batch); });
  return pair;
}

/// As a campaign on a user's program would change them. Lines may grow past the usual limit.
void mutate(Streaks& streaks, Random& random, int strokes) {
  Rounds rounds;
  for (const Streak& streak : streaks) rounds.push_back(streak.round);
  const Rules rules{.strokes = strokes, .max_word = 300, .max_guesses = 300};
  Mutator(rules, {}, std::to_string(random.next())).mutate(rounds, generated_pair(random, strokes));
  streaks.clear();
  for (Round& round : rounds) streaks.push_back({std::move(round)});
}

/// A file of many rounds takes as long as thousands of short ones. So the longer are the rarer, and
/// a length is not handed down to the next mutation.
void choose_length(Streaks& streaks, Random& random) {
  for (Streak& streak : streaks) streak.times = std::min<std::size_t>(streak.times, 2);
  const std::size_t rounds = std::size_t{1} << random.between(2, 16);
  constexpr std::size_t rarest = 300;
  if (!random.one_in(std::min(rounds / 4, rarest))) return;
  const auto at = streaks.begin() + static_cast<std::ptrdiff_t>(random.below(streaks.size()));
  streaks.insert(at, {{at->round}, {{1, "a", "a"}, rounds - 1}});
}

}  // namespace
}  // namespace gallows::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  using namespace gallows;
  Random random("", seed);
  const bool by_bytes = size == 0 || random.one_in(2);
  if (by_bytes) size = LLVMFuzzerMutate(data, size, max_size);
  std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const int strokes = 1 + static_cast<int>(fuzz::take(bytes, max_strokes));
  Streaks streaks = fuzz::decode_streaks(bytes, fuzz::most_judged_rounds);
  if (!by_bytes) fuzz::mutate(streaks, random, strokes);
  constexpr std::size_t most_streaks = 4;
  while (streaks.size() > most_streaks)
    streaks.erase(streaks.begin() + static_cast<std::ptrdiff_t>(random.below(streaks.size())));
  fuzz::choose_length(streaks, random);
  return 1 + fuzz::encode_streaks(streaks).copy(reinterpret_cast<char*>(data) + 1, max_size - 1);
}
