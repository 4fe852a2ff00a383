#include "package/programs/checker.hpp"

// INPUT ANSWER OUTPUT. An exit code other than 0 would be the contestant's runtime error.
int main(int argc, char** argv) {
  if (argc < 4) return 0;
  const checker::Result result = checker::check(argv[1], std::fopen(argv[3], "rb"), argv[2]);
  if (result.verdict == checker::jury_error) {
    std::fprintf(stderr, "%s\n", result.for_jury.c_str());
  } else if (result.verdict == checker::accepted) {
    std::puts("$JUDGE_RESULT=AC");
  } else {
    std::printf("$JUDGE_RESULT=WA\n$LINECOUNT=%ld\n$MESSAGE=%s\n", result.line,
                result.for_contestant().c_str());
  }
  return 0;
}
