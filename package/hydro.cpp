#include <fmt/format.h>

#include "package/formats.hpp"
#include "package/statement.hpp"

namespace gallows {

Files hydro_package(const Problem& problem) {
  // A bare file name would be built as C++14.
  std::string config = fmt::format(
      "time: {:.0f}ms\nmemory: {}m\nchecker_type: testlib\n"
      "checker: {{file: checker.cc, lang: cc.cc17o2}}\n"
      "validator: {{file: validator.cc, lang: cc.cc17o2}}\n"
      "subtasks:\n- score: 100\n  type: min\n  cases:\n",
      1000 * problem.time_limit_seconds, problem.memory_limit_mib);
  for (std::size_t i = 1; i <= problem.tests.size(); ++i) {
    config += fmt::format("  - {{input: {0}.in, output: {0}.out}}\n", i);
  }
  Files data = flat_package(problem);
  data["config.yaml"] = config;
  data["checker.cc"] = checker_source(problem, "hydro");
  data["validator.cc"] = validator_source(problem, "testlib");

  Files files = in_folder("testdata", std::move(data));
  files["problem.yaml"] = "title: " + yaml_string(problem.title) + '\n';
  files["problem.md"] = markdown_statement(problem);
  return in_folder(problem.id, std::move(files));
}

}  // namespace gallows
