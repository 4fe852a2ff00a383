#include <algorithm>

#include "generator/suite/topics.hpp"
#include "reference/letters.hpp"

namespace gallows {
namespace {

Round any_plain(Scenes& scenes, std::string_view excluded = "") {
  const Outcome outcome = scenes.random().pick(all_outcomes);
  return scenes.plain(outcome, excluded);
}

/// Rounds that leave a mark on `letter`: as found, as missed, as left hidden, and as unplayed.
Rounds marks(Scenes& scenes, char letter) {
  const std::string it(1, letter);
  const std::string other = scenes.letters(it).substr(0, 1);
  Round lost = scenes.plain(Outcome::lose, it);
  lost.guesses.back() = letter;
  return {unnumbered(it, it),
          unnumbered(it + other, it),
          unnumbered(other, it),
          lost,
          unnumbered(it, other),
          unnumbered(other, other + it),
          scenes.finished(unnumbered(it, ""), {Finish::loss})};
}

/// Rounds whose outcome turns on `letter` being unmarked: it is the winning hit, a needed stroke,
/// or a letter that must stay hidden.
Rounds detectors(Scenes& scenes, char letter) {
  const std::string it(1, letter);
  const std::string other = scenes.letters(it).substr(0, 1);
  return {unnumbered(it, it), scenes.finished(unnumbered(other, it), {Finish::loss}),
          unnumbered(other + it, other)};
}

/// Marks two letters, leaves them alone, and returns to each exactly `gap` rounds later.
Scene across_gap(Scenes& scenes, std::size_t gap) {
  const std::string pair = scenes.letters().substr(0, 2);
  const std::string word = scenes.letters(pair).substr(0, 1);
  const Round miss = scenes.finished(unnumbered(word, pair.substr(1)), {Finish::loss});
  const Round hit = unnumbered(pair.substr(0, 1), pair.substr(0, 1));
  const bool fits = miss.guesses.size() <= scenes.rules().max_guesses &&
                    miss.guesses.find(pair[0]) == std::string::npos;
  Scene scene{hit, fits ? miss : any_plain(scenes, pair)};
  Rounds fillers(200);
  for (Round& filler : fillers) filler = any_plain(scenes, pair);
  while (scene.size() < gap) scene.push_back(scenes.random().pick(fillers));
  scene.insert(scene.end(), {scene[0], scene[1]});
  return scene;
}

/// From all over the range: of each length, with each last digit, and with runs of 0 and of 9.
std::vector<std::uint64_t> scattered_numbers(Random& random) {
  std::vector<std::uint64_t> numbers;
  for (std::uint64_t least = 1; least <= max_round_number; least *= 10) {
    const std::uint64_t most = std::min<std::uint64_t>(10 * least - 1, max_round_number - 9);
    for (std::size_t last_digit = 0; last_digit <= 9; ++last_digit)
      numbers.push_back(random.between(least, most) / 10 * 10 + last_digit);
    // A group of digits that is just a power of ten, or one short of it.
    for (std::uint64_t power = 1; power < least; power *= 10)
      numbers.insert(numbers.end(), {least + power, least + power - 1});
    const std::string digits = std::to_string(random.between(least, most / 2));
    for (std::size_t from = 1; from < digits.size(); ++from) {
      for (std::size_t size = 1; from + size <= digits.size(); ++size) {
        for (const char digit : {'0', '9'})
          numbers.push_back(std::stoull(std::string(digits).replace(from, size, size, digit)));
      }
    }
  }
  std::erase(numbers, 0);
  return numbers;
}

}  // namespace

void write_numbers(Scenes& scenes) {
  // Rounds of one game, and if there are several, of different games too.
  const auto numbered = [&](std::initializer_list<std::uint64_t> numbers) {
    Scene alike(numbers.size(), any_plain(scenes));
    Scene varied(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      varied[i] = any_plain(scenes);
      alike[i].number = varied[i].number = static_cast<std::int32_t>(std::data(numbers)[i]);
    }
    scenes.add(alike);
    if (numbers.size() > 1) scenes.add(varied);
  };
  for (const std::size_t number : edge_sizes(max_round_number)) numbered({number});
  for (const std::uint64_t number : scattered_numbers(scenes.random())) numbered({number});
  numbered({2, 1});
  numbered({3, 2, 1});
  numbered({1, 3, 2, 4});
  // Counting up through a carry, and pairs that agree in their last bits or digits.
  for (std::uint64_t power = 10; power <= max_round_number; power *= 10) {
    numbered({power - 2, power - 1, power, power + 1});
    numbered({7, power + 7});
  }
  for (const std::size_t bits : {8, 16, 20, 24, 30}) numbered({5, (std::size_t{1} << bits) + 5});
  for (const std::size_t number : {1, 7, 1000, max_round_number}) {
    numbered({number, number, number});
    numbered({number, 1, number});
  }
}

void write_leftovers(Scenes& scenes) {
  for (const char letter : alphabet) {
    for (const Round& mark : marks(scenes, letter)) {
      for (const Round& detector : detectors(scenes, letter)) scenes.add(Scene{mark, detector});
    }
  }
  // Whole lines that stay the same, lose their ends, or swap places.
  for (const Round& before : scenes.generated("english", 20)) {
    const Round same_word = unnumbered(before.word, "");
    const Round short_word = unnumbered(before.word.substr(0, 1), "");
    for (const Round& after :
         {before, scenes.finished(same_word, {Finish::win}),
          scenes.finished(same_word, {Finish::loss}), scenes.finished(short_word, {Finish::win}),
          unnumbered(short_word.word, before.guesses),
          unnumbered(before.word, before.guesses.substr(0, 1)),
          unnumbered(before.guesses, before.word)}) {
      scenes.add(Scene{before, after});
    }
  }
  // The same for the shortest lines, which every limit allows.
  const std::string letters = scenes.letters();
  const Round shortest = unnumbered(letters.substr(0, 1), letters.substr(0, 1));
  scenes.add(Scene{unnumbered(letters.substr(0, 2), shortest.guesses), shortest});
  for (const std::size_t word_size : {1, 2}) {
    const std::string word = letters.substr(0, word_size);
    scenes.add(Scene{unnumbered(word, std::string{letters[1], letters[0]}),
                     unnumbered(word, letters.substr(1, 1))});
  }
  for (const std::size_t gap : {2, 3, 4, 8, 10, 16, 32, 64, 100, 128, 255, 256})
    scenes.add(across_gap(scenes, gap));
}

}  // namespace gallows
