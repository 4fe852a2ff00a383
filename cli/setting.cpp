#include "cli/setting.hpp"

#include <fmt/format.h>

#include "cli/judging.hpp"
#include "cli/options.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows::cli {

Options scoring_options() {
  return {{"scored", "", "give points for groups of tests: basics, repeats, endings and full"},
          {"points", "A,B,...", "with --scored, the points of each group (default: 40,20,20,20)"}};
}

bool is_scored(const Arguments& arguments) {
  if (!arguments.has("scored")) arguments.forbid({"points"}, "without --scored");
  return arguments.has("scored");
}

Groups with_points(Groups groups, const Arguments& arguments) {
  if (!arguments.has("points")) return groups;
  const std::vector<std::uint64_t> points = arguments.integers("points", 1, max_points);
  if (points.size() != groups.size()) {
    std::vector<std::string> names;
    names.reserve(groups.size());
    for (const Group& group : groups) names.push_back(group.name);
    throw UsageError(fmt::format("{} has {}, but needs one for each of {}",
                                 arguments.name_of("points"), plural(points.size(), "number"),
                                 fmt::join(names, ", ")));
  }
  for (std::size_t i = 0; i < groups.size(); ++i) groups[i].points = static_cast<int>(points[i]);
  return groups;
}

Options statement_options() {
  return {{"name", "TEXT", "the problem's title", "Hangman Judge"},
          {"language",
           "L",
           "the statement's language",
           "en",
           {statement_language_tags.begin(), statement_language_tags.end()}}};
}

Problem problem_from(const Arguments& arguments, const DataSet& own) {
  const std::string& title = arguments.text("name");
  if (title.empty() || printable(title) != title)
    throw UsageError(arguments.name_of("name") + " takes one line of UTF-8 text");
  const RunLimits limits = run_limits(arguments, own.limits);
  return {.title = title,
          .language = arguments.choice<StatementLanguage>("language"),
          .rules = chosen_rules(arguments, own),
          .time_limit_seconds = limits.cpu_seconds,
          .is_time_limit_chosen = arguments.has("time-limit") || own.limits.seconds.has_value(),
          .memory_limit_mib = limits.memory_bytes >> 20};
}

}  // namespace gallows::cli
