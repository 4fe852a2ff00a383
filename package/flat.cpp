#include "package/formats.hpp"

namespace gallows {

std::string flat_name(std::size_t test, const char* ending) {
  return std::to_string(test + 1).append(ending);
}

Files flat_package(const Problem& problem) {
  Files files;
  for (std::size_t i = 0; i < problem.tests.size(); ++i) {
    files[flat_name(i, ".in")] = problem.tests[i].input;
    files[flat_name(i, ".out")] = problem.tests[i].answer;
  }
  return files;
}

}  // namespace gallows
