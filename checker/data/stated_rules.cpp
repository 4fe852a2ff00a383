#include "checker/data/stated_rules.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "support/error.hpp"
#include "support/version.hpp"

namespace gallows {
namespace {

std::optional<Rules> rules_in_package_comment(const std::string& comment) {
  Rules rules;
  const int values =
      std::sscanf(comment.c_str(),
                  "gallows %*s package --format %*s --strokes %2d --max-word %8zu --max-guesses "
                  "%8zu --max-rounds %10zu",
                  &rules.strokes, &rules.max_word, &rules.max_guesses, &rules.max_rounds);
  const bool usable = values == 4 && rules.strokes >= 1 && rules.strokes <= max_strokes &&
                      rules.max_word > 0 && rules.max_guesses > 0 && rules.max_rounds > 0;
  return usable ? std::optional(rules) : std::nullopt;
}

}  // namespace

Json rules_json(const Rules& rules) {
  return {{"strokes", static_cast<unsigned>(rules.strokes)},
          {"limits",
           {{"max_word", rules.max_word},
            {"max_guesses", rules.max_guesses},
            {"max_rounds", rules.max_rounds}}}};
}

Rules rules_from_json(const Json& object) {
  const auto limit = [&](const char* key, std::size_t most) {
    return static_cast<std::size_t>(integer_at(object.at("limits"), key, 1, most));
  };
  return {static_cast<int>(integer_at(object, "strokes", 1, max_strokes)),
          limit("max_word", max_line_bytes), limit("max_guesses", max_line_bytes),
          limit("max_rounds", max_round_number)};
}

std::string package_comment(std::string_view format, const Rules& rules) {
  return fmt::format(
      "gallows {} package --format {} --strokes {} --max-word {} --max-guesses {} --max-rounds {}",
      version, format, rules.strokes, rules.max_word, rules.max_guesses, rules.max_rounds);
}

Rules GivenRules::over(const Rules& base) const {
  return {strokes.value_or(base.strokes), max_word.value_or(base.max_word),
          max_guesses.value_or(base.max_guesses), max_rounds.value_or(base.max_rounds)};
}

std::optional<Rules> stated_rules(const TestFiles& test) {
  if (test.settings.is_null()) return rules_in_package_comment(test.archive_comment);
  return rules_from_json(test.settings);
}

Rules rules_of(const DataSet& data, const GivenRules& given) {
  std::optional<Rules> found;
  for (const TestFiles& test : data.tests) {
    const std::optional<Rules> stated = stated_rules(test);
    if (!stated) continue;
    const Rules here = given.over(*stated);
    if (found && *found != here)
      throw Error("the manifests give different limits; take each folder on its own");
    found = here;
  }
  return found.value_or(given.over({}));
}

}  // namespace gallows
