#include "report/words/suite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "report/words/data.hpp"
#include "support/text.hpp"

namespace gallows {

std::string suite_summary(const Suite& suite, const Rules& rules) {
  const Strength& strength = suite.strength;
  const auto [transitions, pairs, triples] = coverage_counts(strength, rules);
  std::string text =
      fmt::format("{} catch {} of the {} known mistakes.\n", plural(suite.tests.size(), "test"),
                  catalogue().size() - strength.uncaught.size(), catalogue().size());
  text += rules_text(rules) + '\n' + impossible_faults_text(suite.impossible);
  const Faults left = without(strength.uncaught, suite.impossible);
  const auto falls_short = [](const Share& share) { return share.covered < share.reachable; };
  if (!left.empty() || std::ranges::any_of(std::array{transitions, pairs, triples}, falls_short)) {
    text +=
        fmt::format("{} files of {} (--max-rounds) leave no room for some kinds of round{}{}.\n",
                    max_suite_files, plural(rules.max_rounds, "round"),
                    left.empty() ? "" : ", nor to catch ", fmt::join(fault_names(left), ", "));
  }
  return text;
}

std::vector<std::string> capped_suite_lines(const Rules& rules) {
  std::vector<std::string> lines;
  const auto add = [&](const std::string& flag, std::size_t Rules::* limit,
                       const std::string& unit) {
    if (rules.*limit <= largest_suite.*limit) return;
    lines.push_back(
        fmt::format("the suite goes up to {} {}, not to --{} {}; `gen` can write larger tests",
                    largest_suite.*limit, unit, flag, rules.*limit));
  };
  add("max-word", &Rules::max_word, "letters in a word");
  add("max-guesses", &Rules::max_guesses, "guesses in a round");
  add("max-rounds", &Rules::max_rounds, "rounds in a file");
  return lines;
}

std::string rules_text(const Rules& rules) {
  return fmt::format("{}; words of up to {}, guesses of up to {}, and files of up to {}.",
                     plural(rules.strokes, "stroke"), plural(rules.max_word, "letter"),
                     rules.max_guesses, plural(rules.max_rounds, "round"));
}

std::vector<std::string> fault_names(const Faults& faults) {
  std::vector<std::string> names;
  names.reserve(faults.size());
  for (const Fault* fault : faults) names.emplace_back(fault->name);
  return names;
}

std::string impossible_faults_text(const Faults& faults) {
  if (faults.empty()) return "";
  return fmt::format("The limits make {} impossible to catch: {}.\n",
                     plural(faults.size(), "fault"), fmt::join(fault_names(faults), ", "));
}

}  // namespace gallows
