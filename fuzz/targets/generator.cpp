// Any options give legal rounds, to order and the same each time, or else a clean error.
#include "generator/generator.hpp"

#include <optional>

#include "fuzz/target.hpp"
#include "reference/reference_judge.hpp"
#include "reference/validator.hpp"

namespace gallows::fuzz {

void run(std::string_view bytes) {
  Recipe recipe{{1 + static_cast<int>(take(bytes, max_strokes)), 1 + take(bytes, 256),
                 1 + take(bytes, 256), 1 + take(bytes, 32)}};
  if (const std::size_t outcome = take(bytes, 4); outcome < all_outcomes.size())
    recipe.outcome = all_outcomes[outcome];
  for (std::size_t wanted = take(bytes, 4); wanted > 0; --wanted) {
    const std::size_t index = take(bytes, families().size() + 1);
    recipe.families.emplace_back(index < families().size() ? families()[index].name : bytes);
  }
  recipe.seed = bytes;

  std::optional<Generator> generator;
  try {
    generator.emplace(recipe);
  } catch (const Error& error) {
    require(is_printable_line(error.what()), "an error is one printable line");
    return;
  }
  const Rounds rounds = generator->generate(recipe.rules.max_rounds);
  require(rounds.size() == recipe.rules.max_rounds, "there are as many rounds as were asked for");
  require(rounds == generator->generate(rounds.size()), "a seed gives the same rounds");
  require(validate(text_stream(input_text(rounds)), recipe.rules).legal(), "the rounds are legal");
  for (const Round& round : rounds) {
    const Outcome outcome = reference_outcome(round.word, round.guesses, recipe.rules.strokes);
    require(recipe.outcome.value_or(outcome) == outcome, "each round has the verdict asked for");
  }
}

}  // namespace gallows::fuzz
