#include <fmt/format.h>

#include "package/formats.hpp"
#include "package/statement.hpp"

namespace gallows {

Files dmoj_package(const Problem& problem) {
  constexpr std::uint64_t usual_output_mib = 24;
  std::string init = fmt::format(
      "checker:\n  name: bridged\n  args: {{files: checker.cpp, lang: CPP17, type: testlib}}\n"
      "output_limit_length: {}\ntest_cases:\n- points: 100\n  batched:\n",
      std::max(usual_output_mib, output_limit_mib(problem)) << 20);
  for (std::size_t i = 1; i <= problem.tests.size(); ++i) {
    init += fmt::format("  - {{in: {0}.in, out: {0}.out}}\n", i);
  }
  Files files = flat_package(problem);
  files["init.yml"] = init;
  files["checker.cpp"] = checker_source(problem, "dmoj");
  files["statement.md"] = markdown_statement(problem);
  return files;
}

}  // namespace gallows
