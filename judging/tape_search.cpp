#include "judging/tape_search.hpp"

namespace gallows {
namespace {

/// Nothing if the edited tape breaks the generator, or makes an input that the validator or the
/// reference will not have.
std::optional<TestCase> mutated_test(const UserTask& task, TapeCorpus& corpus, TapeRecipe recipe,
                                     std::mt19937_64& random) try {
  recipe.tape = mutated(std::move(recipe.tape), random);
  recipe.chance = random() | 1;
  UserGenerator::Made made = task.generator()->make(recipe, UserGenerator::Record::tape);
  if (!task.is_legal(made.input)) return std::nullopt;
  TestCase test = task.test_for(made.input);
  test.recipe = recipe_text(recipe);
  corpus.offer({recipe.seed, recipe.chance, std::move(made.tape)}, test);
  return test;
} catch (const JuryError&) {
  return std::nullopt;
}

}  // namespace

SearchInput fuzzed_input(const UserTask& task, TapeCorpus& corpus, const std::string& seed) {
  std::mt19937_64 random(recipe_for_seed(seed).chance);
  while (random() % 4 != 0) {
    const std::optional<TapeRecipe> parent = corpus.any(random);
    if (!parent) break;
    if (std::optional<TestCase> test = mutated_test(task, corpus, *parent, random)) {
      test->name = fuzzed_test_name;
      return {*test, 1, true};
    }
  }
  TestCase fresh = generated_input(task, seed).test;
  fresh.name = fuzzed_test_name;
  TapeRecipe recipe = read_recipe(fresh.recipe).value();
  recipe.tape = task.generator()->make(recipe, UserGenerator::Record::tape).tape;
  corpus.offer(std::move(recipe), fresh);
  return {fresh, 1, true};
}

}  // namespace gallows
