#include "generator/suite/scenes.hpp"

#include <algorithm>
#include <set>

#include "reference/game.hpp"
#include "support/error.hpp"

namespace gallows {

bool fits(const Round& round, const Rules& rules) {
  return !round.word.empty() && round.word.size() <= rules.max_word && !round.guesses.empty() &&
         round.guesses.size() <= rules.max_guesses;
}

void append_scene(Rounds& file, const Scene& scene) {
  for (const Round& round : scene) {
    file.push_back(round);
    if (round.number == next_number) file.back().number = static_cast<std::int32_t>(file.size());
  }
}

Scenes::Scenes(const Rules& rules, std::string seed)
    : rules_(rules), seed_(std::move(seed)), random_(seed_) {}

std::string Scenes::letters(std::string_view excluded) {
  std::string rest = spelled(all_letters & ~letters_of(excluded));
  random_.shuffle(rest);
  return rest;
}

Round Scenes::finished(Round round, std::initializer_list<Finish> finishes) {
  Game game(round.word, rules_.strokes);
  for (const char guess : round.guesses) {
    if (!game.over()) game.play(guess);
  }
  const Letters word = letters_of(round.word);
  for (const Finish finish : finishes) {
    const bool hits = finish == Finish::win || finish == Finish::all_but_one_letter;
    const int spared = finish == Finish::win || finish == Finish::loss ? 0 : 1;
    for (const char letter : letters(round.guesses)) {
      if (game.over() || (hits ? game.hidden() : rules_.strokes - game.strokes()) == spared) break;
      if (((word & bit(letter)) != 0) != hits) continue;
      game.play(letter);
      round.guesses += letter;
    }
  }
  return round;
}

Round Scenes::plain(Outcome outcome, std::string_view excluded) {
  const std::string free = letters(excluded);
  const std::string first = free.substr(0, 1);
  if (outcome == Outcome::lose && strokes() < free.size() && strokes() <= rules_.max_guesses) {
    return unnumbered(first, free.substr(1, strokes()));
  }
  if (outcome == Outcome::chicken && strokes() > 1) return unnumbered(first, free.substr(1, 1));
  if (outcome == Outcome::chicken && rules_.max_word > 1)
    return unnumbered(free.substr(0, 2), first);
  return unnumbered(first, first);
}

Rounds Scenes::generated(std::string_view family, std::size_t rounds, bool full_length) {
  Recipe recipe{rules_, seed_ + std::string(family)};
  if (!family.empty()) recipe.families = {std::string(family)};
  if (!full_length) {
    recipe.rules.max_word = std::min(rules_.max_word, Rules{}.max_word);
    recipe.rules.max_guesses = std::min(rules_.max_guesses, Rules{}.max_guesses);
  }
  try {
    Rounds made = Generator(recipe).generate(rounds);
    for (Round& round : made) round.number = next_number;
    return made;
  } catch (const Error&) {
    return {};
  }
}

void Scenes::add(Scene scene) {
  scene.resize(std::min(scene.size(), rules_.max_rounds));
  const auto is_legal = [&](const Round& round) { return fits(round, rules_); };
  if (!scene.empty() && std::ranges::all_of(scene, is_legal)) scenes_.push_back(std::move(scene));
}

void Scenes::add_with_finishes(const Round& round) {
  add(round);
  using enum Finish;
  for (const Finish finish : {win, all_but_one_letter, loss, all_but_one_stroke}) {
    const Round longer = finished(round, {finish});
    if (longer.guesses.size() > round.guesses.size()) add(longer);
  }
}

void Scenes::add_close_calls(const Round& round) {
  const Round won = finished(round, {Finish::all_but_one_stroke, Finish::win});
  const Round lost = finished(round, {Finish::all_but_one_letter, Finish::loss});
  if (std::max(won.guesses.size(), lost.guesses.size()) > rules_.max_guesses) {
    add_with_finishes(round);
    return;
  }
  add(won);
  if (lost.guesses != won.guesses) add(lost);
}

std::vector<std::size_t> edge_sizes(std::size_t limit) {
  std::set<std::size_t> sizes{limit - 1, limit};
  for (std::size_t size = 1; size <= 100; ++size) sizes.insert(size);
  for (const std::size_t base : {2, 10}) {
    // In a browser, size_t has 32 bits.
    for (std::uint64_t power = base; power <= limit + 1; power *= base) {
      const auto size = static_cast<std::size_t>(power);
      sizes.insert({size - 1, size, size + 1});
    }
  }
  return {sizes.upper_bound(0), sizes.upper_bound(limit)};
}

}  // namespace gallows
