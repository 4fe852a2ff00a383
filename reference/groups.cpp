#include "reference/groups.hpp"

#include <string>

#include "reference/game.hpp"

namespace gallows {

const GroupRule* group_rule_named(std::string_view name) {
  for (const GroupRule& rule : group_rules) {
    if (rule.name == name) return &rule;
  }
  return nullptr;
}

std::optional<Flaw> breach_of(const GroupRule& rule, const RoundView& round, std::uint64_t index,
                              int strokes) {
  const auto breach = [&](std::uint64_t line, std::uint64_t column, const std::string& what) {
    return Flaw{FlawKind::outside_group,
                {3 * index + line, column},
                "the group " + std::string(rule.name) + " allows " + what};
  };
  const auto at_most = [](std::size_t limit, const char* things) {
    return "at most " + std::to_string(limit) + things;
  };
  if (rule.is_small) {
    const Rules& most = small_group_limits;
    if (index >= most.max_rounds) return breach(1, 1, at_most(most.max_rounds, " rounds"));
    if (round.number != std::to_string(index + 1))
      return breach(1, 1, "only the numbers 1, 2, 3 and so on, in order");
    if (round.word.size() > most.max_word)
      return breach(2, most.max_word + 1, at_most(most.max_word, " letters in a word"));
    if (round.guesses.size() > most.max_guesses)
      return breach(3, most.max_guesses + 1, at_most(most.max_guesses, " guesses"));
  }
  if (rule.may_repeat && rule.may_go_on) return std::nullopt;
  Game game(round.word, strokes);
  bool is_over = false;
  for (std::size_t i = 0; i < round.guesses.size(); ++i) {
    if (is_over && !rule.may_go_on) return breach(3, i + 1, "no guess after a win or a loss");
    if (game.tried(round.guesses[i]) && !rule.may_repeat)
      return breach(3, i + 1, "no repeated guess");
    game.play(round.guesses[i]);
    is_over = is_over || game.over();
  }
  return std::nullopt;
}

}  // namespace gallows
