#include "checker/data/store.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/seed.hpp"
#include "cli/setting.hpp"
#include "report/text.hpp"

namespace gallows::cli {
namespace {

Groups chosen_groups(const Arguments& arguments, const Groups& old) {
  const bool stays_scored = !old.empty() && !arguments.is_turned_off("scored");
  if (!stays_scored && !is_scored(arguments)) return {};
  Groups groups = usual_groups();
  for (Group& group : groups) {
    const auto kept = std::ranges::find(old, group.name, &Group::name);
    if (kept != old.end()) group.points = kept->points;
  }
  return with_points(groups, arguments);
}

std::string chosen_seed(const Arguments& arguments, const std::optional<Manifest>& old) {
  if (!old || arguments.has("seed")) return seed(arguments);
  if (old->seed == public_seed_option().fallback)
    print_warning(
        "this suite keeps its seed, 1, from which anyone can make it; for a secret one, choose a "
        "new folder");
  return old->seed;
}

Exit make_suite(const Arguments& arguments) {
  const GivenRules given = given_rules(arguments);
  SuiteFolder folder(arguments.operands().front());
  const std::optional<Manifest>& old = folder.manifest();
  const Rules rules = given.over(old ? old->rules : Rules{});
  const Groups groups = chosen_groups(arguments, old ? old->groups : Groups());
  const std::string seed = chosen_seed(arguments, old);
  const Suite suite = build_suite(rules, seed, !groups.empty());
  folder.replace(suite.tests, seed, rules, groups, arguments.has("force"));
  warn_of_capped_suite(rules);
  print(suite_text(suite, rules, groups));
  return Exit::ok;
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .operands = "DIR",
      .fewest_operands = 1,
      .most_operands = 1,
      .summary = "write contest data that catches every known mistake",
      .description =
          "Writes at most 20 tests into DIR, as NAME.in, NAME.ans and NAME.desc, with a manifest "
          "of how they were made. If DIR holds an earlier suite, that is replaced, and its "
          "seed, limits and scoring stand unless others are given; no other file is touched.",
      .example = "gallows suite data",
      .common = {"scored", "points", "seed"},
      .options = join({{secret_seed_option()}, scoring_options(), rule_options()}),
      .run = make_suite,
  };
}

}  // namespace gallows::cli
