// Rounds that resemble the round before, which a solution may take for that one again.
#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "generator/suite/outline.hpp"
#include "generator/suite/topics.hpp"
#include "reference/letters.hpp"

namespace gallows {
namespace {

using LineChange = void (*)(std::string& line, Random& random);

constexpr auto line_changes = std::to_array<LineChange>({
    // These keep a prefix or a suffix.
    [](std::string& line, Random& random) { line.back() = random.pick(alphabet); },
    [](std::string& line, Random& random) { line.front() = random.pick(alphabet); },
    [](std::string& line, Random& random) { line += random.pick(alphabet); },
    [](std::string& line, Random&) { line.pop_back(); },
    [](std::string& line, Random&) { line.erase(0, 1); },
    [](std::string& line, Random& random) { line.resize(random.below(line.size())); },
    // As a digit, `a` is a leading or a trailing zero.
    [](std::string& line, Random&) { line.insert(0, 1, 'a'); },
    [](std::string& line, Random&) { line += 'a'; },
    // These keep its letters, or only its length.
    [](std::string& line, Random& random) { random.shuffle(line); },
    [](std::string& line, Random&) { std::ranges::reverse(line); },
    [](std::string& line, Random&) { std::ranges::sort(line); },
    [](std::string& line, Random& random) {
      for (char& letter : line) letter = random.pick(alphabet);
    },
});

void swap_lines(Round& round, Random&) { std::swap(round.word, round.guesses); }

void cut_elsewhere(Round& round, Random& random) {
  const std::string both = round.word + round.guesses;
  const std::size_t cut = random.below(both.size());
  round.word = both.substr(0, cut);
  round.guesses = both.substr(cut);
}

void give_one_number(Scene& scene, Random& random) {
  const std::int32_t number = random.between(1, 99'999);
  for (Round& round : scene) round.number = number;
}

void add_with_and_without_one_number(Scenes& scenes, Scene scene) {
  scenes.add(scene);
  give_one_number(scene, scenes.random());
  scenes.add(scene);
}

/// Tries the change on each round. It keeps one pair for each way in which the first can end, each
/// outcome of the second, and short and long lines.
template <class Change>
void add_pairs(Scenes& scenes, const Rounds& rounds, Change change) {
  const Rules& rules = scenes.rules();
  std::set<std::tuple<Outcome, bool, Outcome, bool>> seen;
  for (const Round& before : rounds) {
    Round after = before;
    change(after, scenes.random());
    if (!fits(after, rules)) continue;
    const Outline first = outline_of(before, rules.strokes);
    const bool leaves_guesses = first.afterwards != Afterwards::nothing;
    const bool is_long = first.word_size + first.guesses_size > 32;
    const Outcome second = outline_of(after, rules.strokes).outcome(rules);
    if (!seen.emplace(first.outcome(rules), leaves_guesses, second, is_long).second) continue;
    Scene pair{before, after};
    if (seen.size() % 2 == 0) give_one_number(pair, scenes.random());
    scenes.add(pair);
  }
}

/// Two rounds with a line of this size that differs in one letter, and so in their outcomes. The
/// two letters are 16 apart: packed into too few bits, they are the first to become one.
void add_single_difference(Scenes& scenes, std::size_t size, std::size_t at) {
  const char usual = scenes.random().between('a', 'j');
  const char odd = static_cast<char>(usual + 16);
  const std::string plain(size, usual);
  const std::string marked = std::string(plain).replace(at, 1, 1, odd);
  scenes.add(Scene{unnumbered(plain, {usual}), unnumbered(marked, {usual})});
  scenes.add(Scene{unnumbered({odd}, plain), unnumbered({odd}, marked)});
}

void add_single_differences(Scenes& scenes) {
  const Rules rules = capped(scenes.rules(), Rules{});
  for (const std::size_t longest : std::set{rules.max_word, rules.max_guesses}) {
    for (std::size_t at = 0; at < longest; ++at) add_single_difference(scenes, longest, at);
  }
  for (std::size_t size = 2; size <= 33; ++size) {
    add_single_difference(scenes, size, 0);
    add_single_difference(scenes, size, size - 1);
  }
}

/// A game that was left open, and then the same game played on, at once or after repeating itself.
void add_continuations(Scenes& scenes) {
  for (const std::size_t hits : {0, 1, 2}) {
    for (const std::size_t misses : {std::size_t{0}, std::size_t{1}, scenes.strokes() - 1}) {
      const std::string letters = scenes.letters();
      const Round open = unnumbered(letters.substr(0, 3), letters.substr(3 - hits, hits + misses));
      for (const Round& start : {open, unnumbered(open.word, open.guesses + open.guesses)}) {
        using enum Finish;
        scenes.add(Scene{open, scenes.finished(start, {all_but_one_stroke, win})});
        scenes.add(Scene{open, scenes.finished(start, {all_but_one_letter, loss})});
      }
    }
  }
}

/// A loss and a win whose last two guesses, the winning one and the losing one, change places.
Scene photo_finish(Scenes& scenes, std::size_t size) {
  const std::string letters = scenes.letters();
  Round lost = unnumbered(letters.substr(0, 1), letters.substr(1, scenes.strokes()) + letters[0]);
  if (scenes.strokes() > 1 && size > lost.guesses.size())
    lost.guesses.insert(0, size - lost.guesses.size(), letters[1]);
  Round won = lost;
  std::swap(won.guesses.back(), won.guesses[won.guesses.size() - 2]);
  return {lost, won};
}

void add_photo_finishes(Scenes& scenes) {
  for (const std::size_t size : {scenes.strokes() + 1, capped(scenes.rules(), {}).max_guesses}) {
    add_with_and_without_one_number(scenes, photo_finish(scenes, size));
    // The two agree at both ends.
    Scene framed = photo_finish(scenes, size - 1);
    for (Round& round : framed) round.guesses += round.guesses.front();
    scenes.add(framed);
    // Each line of guesses has been a word before.
    Scene echoed;
    for (const Round& round : photo_finish(scenes, size))
      echoed.insert(echoed.end(), {unnumbered(round.guesses, round.word), round});
    scenes.add(echoed);
  }
}

void add_outcome_orders(Scenes& scenes) {
  for (const Outcome first : all_outcomes) {
    for (const Outcome second : all_outcomes) {
      add_with_and_without_one_number(scenes, {scenes.plain(first), scenes.plain(second)});
      for (const Outcome third : all_outcomes)
        scenes.add(Scene{scenes.plain(first), scenes.plain(second), scenes.plain(third)});
      // A streak, and each way of ending it.
      Scene streak(scenes.strokes() + 2, scenes.plain(first));
      streak.push_back(scenes.plain(second));
      scenes.add(streak);
    }
    // More times over than a byte can count.
    Scene copies(257, scenes.plain(first));
    for (Round& round : copies) round.number = 1;
    scenes.add(copies);
  }
}

}  // namespace

void write_neighbours(Scenes& scenes) {
  const Rounds rounds = scenes.generated("", 250);
  for (const LineChange change : line_changes) {
    add_pairs(scenes, rounds, [&](Round& round, Random& random) { change(round.word, random); });
    add_pairs(scenes, rounds, [&](Round& round, Random& random) { change(round.guesses, random); });
  }
  add_pairs(scenes, rounds, swap_lines);
  add_pairs(scenes, rounds, cut_elsewhere);
  for (const auto& [one, other] : look_alikes(scenes.random())) {
    scenes.add(Scene{unnumbered(one, one), unnumbered(other, one), unnumbered(other, other),
                     unnumbered(one, other), unnumbered(one, one)});
  }
  add_single_differences(scenes);
  add_continuations(scenes);
  add_photo_finishes(scenes);
  add_outcome_orders(scenes);
}

}  // namespace gallows
