// Any bytes as a stored tape, which is then mutated, replayed and shrunk.
#include "fuzz/model_generators.hpp"
#include "fuzz/target.hpp"
#include "task/tape/shrinking.hpp"

namespace gallows::fuzz {

void run(std::string_view bytes) {
  const std::optional<TapeRecipe> recipe = read_recipe(bytes);
  if (!recipe) return;
  require(read_recipe(recipe_text(*recipe)) == recipe, "a tape reads back as it was written");
  std::mt19937_64 random(recipe->seed);
  const Tape edited = mutated(recipe->tape, random);
  require(read_recipe(recipe_text({0, 0, edited})).has_value(),
          "a mutated value stays in its range");

  const Taped first = model::lists(edited, recipe->chance);
  const auto fails = [&](const std::string& input) {
    return std::hash<std::string>()(input) % 3 == std::hash<std::string>()(first.input) % 3;
  };
  double runs = 0;
  const Taped shrunk =
      shrink_tape(first, {model::lists, fails, [&] { return ++runs / 500; }}).taped;
  require(fails(shrunk.input), "a shrunk input still fails");
  require(count_tokens(shrunk.input) <= count_tokens(first.input), "it has not grown");
  require(model::lists(shrunk.tape, 0).input == shrunk.input, "its tape makes it");
}

}  // namespace gallows::fuzz
