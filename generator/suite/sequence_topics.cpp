#include <algorithm>

#include "generator/suite/topics.hpp"
#include "reference/letters.hpp"

namespace gallows {
namespace {

Round any_plain(Scenes& scenes, std::string_view excluded = "") {
  const Verdict verdict = scenes.random().pick(all_verdicts);
  return scenes.plain(verdict, excluded);
}

/// Rounds that leave a mark on `letter`: as found, as missed, as left hidden, and as unplayed.
Rounds marks(Scenes& scenes, char letter) {
  const std::string it(1, letter);
  const std::string other = scenes.letters(it).substr(0, 1);
  Round lost = scenes.plain(Verdict::lose, it);
  lost.guesses.back() = letter;
  return {unnumbered(it, it),
          unnumbered(it + other, it),
          unnumbered(other, it),
          lost,
          unnumbered(it, other),
          unnumbered(other, other + it),
          scenes.probed(unnumbered(it, ""), {Probe::loss})};
}

/// Rounds whose verdict turns on `letter` being unmarked: it is the winning hit, a needed stroke,
/// or a letter that must stay hidden.
Rounds detectors(Scenes& scenes, char letter) {
  const std::string it(1, letter);
  const std::string other = scenes.letters(it).substr(0, 1);
  return {unnumbered(it, it), scenes.probed(unnumbered(other, it), {Probe::loss}),
          unnumbered(other + it, other)};
}

/// Marks two letters, leaves them alone, and returns to each exactly `gap` rounds later.
Scene across_gap(Scenes& scenes, std::size_t gap) {
  const std::string pair = scenes.letters().substr(0, 2);
  const std::string word = scenes.letters(pair).substr(0, 1);
  const Round miss = scenes.probed(unnumbered(word, pair.substr(1)), {Probe::loss});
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

}  // namespace

void write_numbers(Scenes& scenes) {
  const auto numbered = [&](std::initializer_list<std::size_t> numbers) {
    Scene scene;
    for (const std::size_t number : numbers) {
      scene.push_back(any_plain(scenes));
      scene.back().number = static_cast<std::int32_t>(number);
    }
    scenes.add(scene);
  };
  for (const std::size_t number : edge_sizes(max_round_number)) numbered({number});
  for (const std::size_t number : {1, 7, 1000, max_round_number}) {
    numbered({number, number, number});
    numbered({number, 1, number});
  }
}

void write_verdict_orders(Scenes& scenes) {
  for (const Verdict first : all_verdicts) {
    for (const Verdict second : all_verdicts) {
      for (const Verdict third : all_verdicts) {
        scenes.add(Scene{scenes.plain(first), scenes.plain(second), scenes.plain(third)});
      }
    }
    // A streak, and each way of ending it.
    for (const Verdict next : all_verdicts) {
      Scene streak(scenes.strokes() + 2, scenes.plain(first));
      streak.push_back(scenes.plain(next));
      scenes.add(streak);
    }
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
         {before, scenes.probed(same_word, {Probe::win}), scenes.probed(same_word, {Probe::loss}),
          scenes.probed(short_word, {Probe::win}), unnumbered(short_word.word, before.guesses),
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
}

void write_long_gaps(Scenes& scenes) {
  for (const std::size_t gap : {2, 3, 4, 8, 10, 16, 32, 64, 100, 128, 255, 256}) {
    scenes.add(across_gap(scenes, gap));
  }
}

void write_many_rounds(Scenes& scenes) {
  const std::size_t rounds = scenes.rules().max_rounds;
  // The file ends with demanding rounds, for solutions that go wrong only late.
  const Rounds ending = scenes.generated("", std::min<std::size_t>(rounds / 2, 100));
  Scene scene;
  for (std::size_t gap = 65'536; scene.size() < rounds;
       gap = std::max<std::size_t>(gap / 4, 1024)) {
    const Scene part = across_gap(scenes, std::min(gap, rounds));
    scene.insert(scene.end(), part.begin(), part.end());
  }
  scene.resize(rounds - ending.size());
  scene.insert(scene.end(), ending.begin(), ending.end());
  scenes.add(std::move(scene));
}

}  // namespace gallows
