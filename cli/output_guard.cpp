#include "cli/files.hpp"

#include <unistd.h>

#include "checker/data/layout.hpp"
#include "cli/command.hpp"
#include "sandbox/languages.hpp"
#include "support/descriptor.hpp"
#include "support/folders.hpp"

namespace gallows::cli {

namespace fs = std::filesystem;

Source open_input(const std::string& path) {
  if (path != "-") return file_source(path);
  // Unlike fread, this returns with what has been typed so far.
  return {"stdin", [](char* into, std::size_t size) {
            return read_some(STDIN_FILENO, into, size, "stdin");
          }};
}

void refuse_to_lose_work(const std::string& output, Content content,
                         const std::vector<std::string>& inputs) {
  std::error_code absent;
  if (output == "-" || !fs::is_regular_file(output, absent)) return;
  for (const std::string& input : inputs) {
    if (fs::equivalent(output, input == "-" ? "/dev/stdin" : input, absent)) {
      throw UsageError(output + " is an input; writing to it would lose it");
    }
  }
  if (content != Content::report) return;
  const fs::path file = fs::canonical(output);
  if (language_for(extension_of(file)) != nullptr || extension_of(file) == ".in" ||
      is_beside_input(file)) {
    throw UsageError(output + " looks like a solution or test data; writing to it would lose it");
  }
}

}  // namespace gallows::cli
