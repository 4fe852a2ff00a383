#include "package/programs/checker.hpp"

// INPUT OUTPUT ANSWER. Anything at all on stderr is taken for a verdict, and shown to the
// contestant.
int main(int argc, char** argv) {
  if (argc < 4) return checker::jury_error;
  const checker::Result result = checker::check(argv[1], std::fopen(argv[2], "rb"), argv[3]);
  if (result.verdict == checker::jury_error) {
    std::puts(result.for_jury.c_str());
  } else {
    const char* const verdicts[] = {"ok", "wrong answer", "wrong output format"};
    std::fprintf(stderr, "%s %s\n", verdicts[result.verdict], result.for_contestant().c_str());
  }
  return result.verdict;
}
