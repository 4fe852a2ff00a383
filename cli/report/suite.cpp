#include "cli/report/suite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/report/rounds.hpp"
#include "support/text.hpp"

namespace gallows::cli {

std::string suite_text(const Suite& suite, const Rules& rules) {
  std::string text;
  for (const TestCase& test : suite.tests) {
    text += fmt::format("{:<18}{:>7}  {}\n", test.name, std::ranges::count(test.input, '\n') / 3,
                        test.description);
  }
  const Strength& strength = suite.strength;
  const Coverage reachable = reachable_coverage(rules);
  text += fmt::format("\n{} catch {} of {} faults and cover {} of {} transitions.\n",
                      plural(suite.tests.size(), "test"), fault_count - strength.uncaught.size(),
                      fault_count, strength.coverage.count(), reachable.count());
  text += rules_text(rules) + '\n' + impossible_faults_text(suite.impossible);
  std::vector<Fault> left;
  std::ranges::set_difference(strength.uncaught, suite.impossible, std::back_inserter(left));
  if (!left.empty() || strength.coverage != reachable) {
    text += fmt::format("{} files of {} (--max-rounds) leave no room for the rest{}{}.\n",
                        max_suite_files, plural(rules.max_rounds, "round"),
                        left.empty() ? "" : ": ", fmt::join(fault_names(left), ", "));
  }
  return fmt::format("{:<18}{:>7}\n", "Test", "Rounds") + text;
}

}  // namespace gallows::cli
