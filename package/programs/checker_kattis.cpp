#include "package/programs/checker.hpp"

namespace {

void write_feedback(const std::string& path, const std::string& message) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return;
  std::fprintf(file, "%s\n", message.c_str());
  std::fclose(file);
}

}  // namespace

// INPUT ANSWER FEEDBACK_DIR [FLAG]..., with the output on stdin.
int main(int argc, char** argv) {
  if (argc < 4) return 1;
  const checker::Result result = checker::check(argv[1], stdin, argv[2]);
  const std::string folder = argv[3];
  write_feedback(folder + "/judgemessage.txt", result.for_jury);
  if (result.verdict == checker::jury_error) return 1;
  if (result.verdict == checker::accepted) return 42;
  write_feedback(folder + "/teammessage.txt", result.for_contestant());
  return 43;
}
