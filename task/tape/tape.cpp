#include "task/tape/tape.hpp"

#include <fmt/format.h>

#include <charconv>

#include "support/text.hpp"

namespace gallows {

std::string recipe_text(const TapeRecipe& recipe) {
  std::string text = fmt::format("{} {}\n", recipe.seed, recipe.chance);
  for (const auto& [site, value, most] : recipe.tape)
    fmt::format_to(std::back_inserter(text), "{} {} {}\n", site, value, most);
  return text;
}

std::optional<TapeRecipe> read_recipe(std::string_view text) {
  const auto take = [&](std::uint64_t& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    return error == std::errc();
  };
  TapeRecipe recipe;
  if (!take(recipe.seed) || !take(recipe.chance)) return std::nullopt;
  while (!text.empty()) {
    Draw& draw = recipe.tape.emplace_back();
    if (!take(draw.site) || !take(draw.value) || !take(draw.most) || draw.value > draw.most)
      return std::nullopt;
  }
  return recipe;
}

}  // namespace gallows
