#include "hangman/mutator/long_file.hpp"

#include "generator/generator.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_bytes = std::size_t{16} << 20;

/// Some have few rounds, for what goes wrong at the ends of a file, and some as many as the
/// usual limit.
std::size_t size_for(Random& random, const Rules& rules) {
  std::size_t size = 5000;
  if (random.one_in(4)) size = random.between<std::size_t>(1, 5);
  if (random.one_in(12)) size = Rules{}.max_rounds;
  return std::min(size, rules.max_rounds);
}

}  // namespace

Rounds long_file(Mutator& mutator, const std::vector<Rounds>& pool, const Rules& rules) {
  Random& random = mutator.random();
  const std::size_t size = size_for(random, rules);
  if (size == Rules{}.max_rounds && rules.max_word + rules.max_guesses < most_bytes / size &&
      random.one_in(2)) {
    // Fresh rounds are all different, which makes the most of the chance that two collide.
    return Generator({rules, std::to_string(random.next())}).generate(size);
  }
  const bool has_streaks = random.one_in(4);
  // How many mutants in a row come each from the one before. A long line of them drifts far.
  const std::size_t generations = std::size_t{1} << random.between(1, 6);
  const bool counts_from_one = random.one_in(4);
  Rounds file;
  Rounds piece;
  for (std::size_t bytes = 0; file.size() < size && bytes < most_bytes;) {
    if (piece.empty() || random.one_in(generations)) piece = random.pick(pool);
    mutator.mutate(piece, random.pick(pool));
    const bool is_streak = has_streaks && piece.size() == 1 && random.one_in(1000);
    for (std::size_t times = is_streak ? random.below(size / 2 + 1) : 1;
         times > 0 && bytes < most_bytes; --times) {
      for (const Round& round : piece) {
        file.push_back(round);
        bytes += round.word.size() + round.guesses.size();
      }
    }
    // What is in the file already needs only its end as a start for the next.
    constexpr std::ptrdiff_t kept = 2;
    if (std::ssize(piece) > kept) piece.erase(piece.begin(), piece.end() - kept);
  }
  file.resize(std::min(file.size(), size));
  for (std::size_t i = 0; counts_from_one && i < file.size(); ++i)
    file[i].number = static_cast<std::int32_t>(i + 1);
  return file;
}

}  // namespace gallows
