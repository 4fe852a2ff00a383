#include "generator/generator.hpp"

#include <algorithm>
#include <utility>

#include "generator/english.hpp"
#include "reference/letters.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

std::vector<const Family*> find_families(const std::vector<std::string>& names) {
  std::vector<const Family*> found;
  for (const std::string& name : names) {
    const auto family = std::ranges::find(families(), name, &Family::name);
    if (family == families().end()) throw Error("there is no family " + quote(name));
    found.push_back(&*family);
  }
  if (names.empty()) {
    for (const Family& family : default_mix()) found.push_back(&family);
  }
  return found;
}

[[noreturn]] void impossible(const Recipe& recipe, const Family* family) {
  std::string request = "no round";
  if (family != nullptr) request += " of the family " + std::string(family->name);
  if (recipe.outcome) request += " with the verdict " + std::string(name(*recipe.outcome));
  if (family != nullptr && recipe.outcome &&
      std::ranges::count(family->outcomes, *recipe.outcome) == 0) {
    throw Error("there is " + request + ": in that family, " + std::string(family->summary));
  }
  const Rules& rules = recipe.rules;
  throw Error(request + " is possible with --strokes " + std::to_string(rules.strokes) +
              ", --max-word " + std::to_string(rules.max_word) + " and --max-guesses " +
              std::to_string(rules.max_guesses));
}

void draw_uniform(Random& random, std::size_t longest, std::string& text) {
  text.clear();
  random.append_letters(text, 1 + random.below(longest));
}

bool comes_in_pairs(Twist twist) {
  return twist == Twist::same_number || twist == Twist::same_word || twist == Twist::same_guesses;
}

}  // namespace

Generator::Generator(Recipe recipe) : recipe_(std::move(recipe)), menus_(all_outcomes.size()) {
  for (const Family* family : find_families(recipe_.families)) {
    bool possible = false;
    for (const Outcome outcome : family->outcomes) {
      Offer found = offer(*family, outcome);
      if (found.options.empty() || recipe_.outcome.value_or(outcome) != outcome) continue;
      menus_[static_cast<std::size_t>(outcome)].push_back(std::move(found));
      possible = true;
    }
    if (!possible && !recipe_.families.empty()) impossible(recipe_, family);
  }
  std::erase_if(menus_, [](const auto& menu) { return menu.empty(); });
  if (menus_.empty()) impossible(recipe_, nullptr);
}

Generator::Offer Generator::offer(const Family& family, Outcome outcome) const {
  Offer found{&family, {}};
  const auto consider = [&](int letters, std::string_view word) {
    const std::optional<Plan> way = plan(family.shape, letters, outcome, recipe_.rules);
    if (way && word.size() <= recipe_.rules.max_word) found.options.push_back({*way, word});
  };
  if (family.twist == Twist::english) {
    for (const std::string_view word : english_words()) consider(count(letters_of(word)), word);
  } else {
    for (int letters = 1; letters <= alphabet_size; ++letters) consider(letters, {});
  }
  return found;
}

void Generator::generate(std::uint64_t rounds, const BatchSink& sink) const {
  for (std::uint64_t block = 0; block * block_rounds < rounds; ++block) {
    generate_block(block, std::min(block_rounds, rounds - block * block_rounds), sink);
  }
}

Rounds Generator::generate(std::uint64_t rounds) const {
  Rounds all;
  generate(rounds, [&](const Batch& batch) { append(all, batch); });
  return all;
}

void Generator::generate_block(std::uint64_t block, std::uint64_t rounds,
                               const BatchSink& sink) const {
  Random random(recipe_.seed, block);
  BatchBuffer buffer;
  Round round;
  const Family* family = nullptr;
  const Option* unpaired = nullptr;
  for (std::uint64_t i = 0; i < rounds; ++i) {
    if (unpaired == nullptr || family->twist != Twist::same_number) {
      round.number = static_cast<std::int32_t>((block * block_rounds + i) % max_round_number + 1);
    }
    if (unpaired != nullptr) {
      draw_neighbour(random, *family, std::exchange(unpaired, nullptr)->plan, round);
    } else {
      // The outcome is drawn first, so that each has an equal share whatever the families are.
      const std::vector<Offer>& menu = random.pick(menus_);
      const Offer& chosen = random.pick(menu);
      const Option& option = random.pick(chosen.options);
      family = chosen.family;
      draw(random, *family, option, round);
      if (comes_in_pairs(family->twist)) unpaired = &option;
    }
    buffer.add(round);
    if (buffer.full() || i + 1 == rounds) {
      sink(buffer.batch());
      buffer.clear();
    }
  }
}

void Generator::draw(Random& random, const Family& family, const Option& option,
                     Round& round) const {
  const Rules& rules = recipe_.rules;
  if (family.twist == Twist::uniform && !recipe_.outcome) {
    draw_uniform(random, rules.max_word, round.word);
    draw_uniform(random, rules.max_guesses, round.guesses);
  } else if (family.twist == Twist::english) {
    round.word = option.word;
    draw_guesses(random, option.plan, round.word, plausible_order(random), rules, round.guesses);
  } else {
    draw_word(random, option.plan.letters, family.shape.length, rules, round.word);
    draw_guesses(random, option.plan, round.word, {}, rules, round.guesses);
  }
  if (family.twist == Twist::extreme_number) round.number = random.pick(extreme_numbers);
  if (family.twist == Twist::random_number) {
    const std::int32_t largest = max_round_number >> random.below(28);
    round.number = random.between(1, largest);
  }
}

void Generator::draw_neighbour(Random& random, const Family& family, const Plan& before,
                               Round& round) const {
  if (family.twist == Twist::same_guesses) {
    // Another order of the same letters keeps the outcome; another letter may change it.
    random.shuffle(round.word);
    if (!recipe_.outcome) round.word.back() = random.pick(alphabet);
    return;
  }
  const Outcome outcome = recipe_.outcome.value_or(random.pick(all_outcomes));
  const Plan next = plan(family.shape, before.letters, outcome, recipe_.rules).value_or(before);
  if (family.twist == Twist::same_word) {
    draw_guesses(random, next, round.word, {}, recipe_.rules, round.guesses);
  } else {
    draw(random, family, {next, {}}, round);
  }
}

}  // namespace gallows
