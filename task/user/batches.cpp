#include "task/user/batches.hpp"

#include <sstream>

namespace gallows {
namespace {

/// The inputs of the first recipes, as far as hook/runner.py gets.
std::vector<std::string> batch_of(const UserGenerator& generator,
                                  const std::vector<TapeRecipe>& recipes) {
  constexpr double seconds = 2;
  std::string lines;
  for (const TapeRecipe& recipe : recipes) lines += recipe_text(recipe);
  const Execution execution = generator.program().run(
      "", seconds, {generator.arguments(), {{"gallows-batch", lines}, {"gallows-ends", "", true}}});
  const std::string printed = execution.output.text(4 * mib);
  std::vector<std::string> inputs;
  std::istringstream ends(execution.files.at("gallows-ends").text(mib));
  for (std::size_t start = 0, end = 0;
       inputs.size() < recipes.size() && ends >> end && start <= end && end <= printed.size();
       start = end)
    inputs.push_back(printed.substr(start, end - start));
  return inputs;
}

bool suits_batches(const UserGenerator& generator) try {
  constexpr double quick_seconds = 0.05;
  const JurySource& source = generator.program().source();
  // A module of its own would keep its state from one input to the next.
  if (source.language->syntax != Syntax::python || source.code.neighbours.size() > 1) return false;
  std::vector<TapeRecipe> recipes;
  std::vector<std::string> alone;
  for (const char* seed : {"a", "b", "c"}) {
    const UserGenerator::Made made = generator.make(recipes.emplace_back(recipe_for_seed(seed)));
    if (made.cpu_seconds > quick_seconds) return false;
    alone.push_back(made.input.text());
  }
  return batch_of(generator, recipes) == alone;
} catch (const JuryError&) {
  return false;
}

}  // namespace

void GeneratorBatches::make_ahead(const UserGenerator& generator,
                                  const std::vector<TapeRecipe>& recipes) {
  // An input that comes too late is never taken.
  constexpr std::size_t most_kept = 4096;
  std::call_once(trial_, [&] { suits_ = suits_batches(generator); });
  if (!suits_) return;
  std::vector<std::string> inputs = batch_of(generator, recipes);
  const std::scoped_lock lock(mutex_);
  if (inputs_.size() > most_kept) inputs_.clear();
  for (std::size_t i = 0; i < inputs.size(); ++i)
    inputs_[recipe_text(recipes[i])] = std::move(inputs[i]);
}

std::optional<Blob> GeneratorBatches::take(const TapeRecipe& recipe) {
  const std::scoped_lock lock(mutex_);
  auto found = inputs_.extract(recipe_text(recipe));
  return found ? std::optional<Blob>(std::move(found.mapped())) : std::nullopt;
}

}  // namespace gallows
