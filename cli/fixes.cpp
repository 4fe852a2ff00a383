#include "cli/fixes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/console.hpp"
#include "explain/fix/fix.hpp"
#include "report/words/findings.hpp"
#include "report/words/marks.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace gallows::cli {
namespace {

Finding no_fix_finding(const FixSearch& search) {
  return {"Fix", search.obstacle.empty()
                     ? fmt::format("none found, in {}", plural(search.tried, "small edit"))
                     : "the search stopped: " + search.obstacle};
}

FixSearch search_for_fix(const SolutionResult& solution, const OpenTask& open,
                         const Arguments& arguments, double seconds) {
  const StatusLine status;
  const auto show = [&](double done) {
    status.show(
        fmt::format("Looking for a fix: {:.0f} of {} s; Ctrl-C stops", done * seconds, seconds));
  };
  return find_fix(*open.sandbox, solution, open.judge_options(arguments, show), Deadline(seconds));
}

/// The heading may be empty.
void show_findings(const std::string& heading, const std::vector<Finding>& findings,
                   const Publisher& publisher) {
  publisher.show([&](const Palette& palette) {
    return (heading.empty() ? "" : '\n' + palette.strong(printable(heading)) + '\n') +
           findings_text(findings, palette.width());
  });
}

/// Each solution comes with its heading.
bool look_for_each(const std::vector<std::pair<std::string, SolutionResult*>>& solutions,
                   const OpenTask& open, const Arguments& arguments, const Publisher& publisher) {
  const double seconds = fix_seconds(arguments, solutions.size());
  // By all that goes into a build.
  std::map<std::tuple<std::string, std::string, std::string, Sources>, FixSearch> searches;
  try {
    for (const auto& [heading, solution] : solutions) {
      if (seconds == 0 || !solution->failed || solution->fix) continue;
      const Code& code = solution->failed->code;
      const auto [search, is_new] =
          searches.try_emplace({code.built_name, code.main_class, code.text, code.neighbours});
      if (is_new) search->second = search_for_fix(*solution, open, arguments, seconds);
      if (search->second.fix) set_fix(*solution, *search->second.fix);
      show_findings(
          heading,
          solution->fix ? fix_findings(*solution) : std::vector{no_fix_finding(search->second)},
          publisher);
    }
    throw_if_interrupted();
  } catch (const Interrupted&) {
    // The reports are to have the fixes that were found so far.
    postpone_interrupt();
  }
  return std::ranges::any_of(searches,
                             [](const auto& each) { return each.second.fix.has_value(); });
}

}  // namespace

Option fix_option() {
  return {"fix-seconds", "N",
          "time to look for a fix, for each different program (default: 20 for one program on a "
          "terminal, and otherwise 0)"};
}

double fix_seconds(const Arguments& arguments, std::size_t programs) {
  constexpr double usual = 20;
  if (arguments.has("fix-seconds")) return arguments.real("fix-seconds", 0, 1e6);
  return programs == 1 && is_on_a_terminal() ? usual : 0;
}

bool look_for_fixes(SolutionsRun& run, const OpenTask& open, const Arguments& arguments,
                    const Publisher& publisher) {
  std::vector<std::pair<std::string, SolutionResult*>> solutions;
  solutions.reserve(run.solutions.size());
  for (SolutionResult& solution : run.solutions)
    solutions.emplace_back(run.solutions.size() == 1 ? "" : solution.path, &solution);
  return look_for_each(solutions, open, arguments, publisher);
}

bool look_for_fixes(ClassRun& run, const OpenTask& open, const Arguments& arguments,
                    const Publisher& publisher) {
  std::vector<std::pair<std::string, SolutionResult*>> solutions;
  for (Mark& mark : run.marks) {
    if (mark.solution) solutions.emplace_back(name_and_id(mark), &*mark.solution);
  }
  return look_for_each(solutions, open, arguments, publisher);
}

}  // namespace gallows::cli
