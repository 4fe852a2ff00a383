#include "judging/tape_corpus.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

#include "support/pattern.hpp"

namespace gallows {
namespace {

constexpr std::size_t most_recipes = 500;
/// The draws after these are left to the recipe's chance.
constexpr std::size_t most_kept_draws = 2000;

std::set<std::string> features_of(const Tape& tape) {
  struct Site {
    std::size_t draws = 0;
    std::size_t lowest = 0;
    std::size_t highest = 0;
  };
  std::map<std::uint64_t, Site> sites;
  for (const Draw& draw : tape) {
    Site& site = sites[draw.site];
    ++site.draws;
    site.lowest += draw.value == 0 ? 1 : 0;
    site.highest += draw.value == draw.most ? 1 : 0;
  }
  std::set<std::string> features;
  for (const auto& [hash, site] : sites) {
    features.insert(fmt::format("{} draws {}", hash, std::bit_width(site.draws)));
    features.insert(fmt::format("{} lowest {}", hash, std::bit_width(site.lowest)));
    features.insert(fmt::format("{} highest {}", hash, std::bit_width(site.highest)));
  }
  return features;
}

}  // namespace

void TapeCorpus::keep(TapeRecipe recipe, Features features) {
  recipe.tape.resize(std::min(recipe.tape.size(), most_kept_draws));
  seen_.merge(features);
  if (recipes_.size() < most_recipes) {
    recipes_.push_back(std::move(recipe));
  } else {
    recipes_[recipe.chance / 2 % most_recipes] = std::move(recipe);
  }
}

void TapeCorpus::offer(TapeRecipe recipe, const TestCase& test) {
  if (recipe.tape.empty()) return;
  Features features = features_of(recipe.tape);
  // Such as `YES`, `-1` or `999`: the start of the answer, with all digits but 0 and 1 alike.
  features.insert(fmt::format("answer {} {}", std::bit_width(test.answer.size()),
                              replace_matches(test.answer.text(2), "[2-9]", "9")));
  const std::scoped_lock lock(mutex_);
  if (!std::ranges::includes(seen_, features)) keep(std::move(recipe), std::move(features));
}

std::size_t TapeCorpus::add(std::string text) {
  // Git may have changed the line ends.
  std::erase(text, '\r');
  std::size_t damaged = 0;
  const std::scoped_lock lock(mutex_);
  for (const Match& piece : search_all(text, R"((?:[^\n]+\n?)+)")) {
    const std::optional<TapeRecipe> recipe = read_recipe(piece[0]);
    if (!recipe) ++damaged;
    if (recipe && std::ranges::count(recipes_, *recipe) == 0)
      keep(*recipe, features_of(recipe->tape));
  }
  return damaged;
}

std::string TapeCorpus::text() const {
  const std::scoped_lock lock(mutex_);
  std::string all;
  for (const TapeRecipe& recipe : recipes_) all += recipe_text(recipe) + '\n';
  return all;
}

std::size_t TapeCorpus::size() const {
  const std::scoped_lock lock(mutex_);
  return recipes_.size();
}

std::optional<TapeRecipe> TapeCorpus::any(std::mt19937_64& random) const {
  const std::scoped_lock lock(mutex_);
  if (recipes_.empty()) return std::nullopt;
  return recipes_[random() % recipes_.size()];
}

}  // namespace gallows
