#include "package/programs/checker.hpp"

// HUSTOJ gives INPUT ANSWER OUTPUT. QDUOJ gives INPUT OUTPUT, and takes only 0 and 1 for verdicts.
int main(int argc, char** argv) {
  if (argc < 3) return checker::jury_error;
  const bool is_qduoj = argc == 3;
  const checker::Result result = checker::check(argv[1], std::fopen(argv[is_qduoj ? 2 : 3], "rb"),
                                                is_qduoj ? nullptr : argv[2]);
  if (is_qduoj && result.verdict == checker::wrong_spacing) return checker::wrong_answer;
  return result.verdict;
}
