#include <fmt/format.h>

#include "package/formats.hpp"
#include "package/statement.hpp"

namespace gallows {

Files zerojudge_package(const Problem& problem) {
  Files files{{"Special_" + problem.id + ".cpp", checker_source(problem, "zerojudge")},
              {"statement.html", html_statement(problem)}};
  for (std::size_t i = 0; i < problem.tests.size(); ++i) {
    files[fmt::format("{}_{:02}.in", problem.id, i)] = problem.tests[i].input;
    files[fmt::format("{}_{:02}.out", problem.id, i)] = problem.tests[i].answer;
  }
  return files;
}

}  // namespace gallows
