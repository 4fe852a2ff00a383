#include "checker/data/layout.hpp"

#include "support/error.hpp"
#include "support/folders.hpp"

namespace gallows {

namespace fs = std::filesystem;

std::vector<fs::path> find_inputs(const fs::path& folder) {
  std::vector<fs::path> inputs = files_below(folder);
  std::erase_if(inputs, [](const fs::path& file) {
    // A Kattis package keeps the tests of its own validators in these.
    const std::string group = file.parent_path().filename();
    return extension_of(file) != ".in" || group == "invalid_input" || group == "invalid_answer" ||
           group == "invalid_output" || group == "valid_output";
  });
  if (inputs.empty()) throw Error("there are no .in files in " + folder.string());
  return inputs;
}

bool is_beside_input(const fs::path& file) {
  const std::string extension = extension_of(file);
  return (extension == ".ans" || extension == ".out" || extension == ".desc") &&
         fs::exists(fs::path(file).replace_extension(".in"));
}

std::vector<fs::path> answers_beside(const fs::path& input) {
  std::vector<fs::path> answers;
  for (const char* extension : {".ans", ".out", ".ANS", ".OUT"}) {
    const fs::path answer = fs::path(input).replace_extension(extension);
    if (answer != input && fs::is_regular_file(answer)) answers.push_back(answer);
  }
  return answers;
}

}  // namespace gallows
