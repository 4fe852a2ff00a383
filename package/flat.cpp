#include "package/formats.hpp"

namespace gallows {

Files flat_package(const Problem& problem) {
  Files files;
  for (std::size_t i = 0; i < problem.tests.size(); ++i) {
    files[std::to_string(i + 1) + ".in"] = problem.tests[i].input;
    files[std::to_string(i + 1) + ".out"] = problem.tests[i].answer;
  }
  return files;
}

}  // namespace gallows
