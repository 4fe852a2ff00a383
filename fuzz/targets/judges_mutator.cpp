// Random bytes seldom make a game that lasts, or a long file. Half of the mutations therefore work
// on whole rounds.
#include <algorithm>
#include <map>

#include "fuzz/rounds.hpp"
#include "fuzz/target.hpp"
#include "generator/generator.hpp"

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

void mutate(Runs& runs, Random& random, int strokes) {
  const auto at = runs.begin() + static_cast<std::ptrdiff_t>(random.below(runs.size()));
  Round& round = at->round;
  const Rounds fresh = generated_pair(random, strokes);
  // Long runs are slow to judge, so they are rare.
  const std::size_t power = std::size_t{1} << random.between(1, random.one_in(20) ? 16 : 8);
  switch (random.below(8)) {
    case 0: round = fresh[0]; break;
    case 1: runs.insert(at, {{fresh[0]}, {fresh[1]}}); break;
    case 2: round.number = random.pick(extreme_numbers); break;
    case 3: round.guesses += random.one_in(2) ? round.word : fresh[0].guesses; break;
    case 4: round.guesses.insert(0, std::min<std::size_t>(power, 128), round.guesses[0]); break;
    case 5: at->times = power; break;
    case 6: runs.insert(at, {{round}, {{1, "a", "a"}, power - 1}}); break;
    default:
      if (runs.size() > 1) runs.erase(at);
  }
}

}  // namespace
}  // namespace gallows::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  using namespace gallows;
  Random random("", seed);
  if (size == 0 || random.one_in(2)) return LLVMFuzzerMutate(data, size, max_size);
  std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const int strokes = 1 + static_cast<int>(fuzz::take(bytes, max_strokes));
  Runs runs = fuzz::decode_runs(bytes, fuzz::most_judged_rounds);
  fuzz::mutate(runs, random, strokes);
  return 1 + fuzz::encode_runs(runs).copy(reinterpret_cast<char*>(data) + 1, max_size - 1);
}
