#include "package/programs/checker.hpp"

// INPUT OUTPUT ANSWER. The contestant is shown stdout.
int main(int argc, char** argv) {
  if (argc < 4) return checker::jury_error;
  const checker::Result result = checker::check(argv[1], std::fopen(argv[2], "rb"), argv[3]);
  if (result.verdict == checker::jury_error) {
    std::fprintf(stderr, "FAIL %s\n", result.for_jury.c_str());
  } else if (result.verdict != checker::accepted) {
    std::fputs(result.for_contestant().c_str(), stdout);
  }
  return result.verdict;
}
