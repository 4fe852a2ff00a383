#include "checker/test_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "reference/error.hpp"
#include "reference/text.hpp"

namespace gallows {

namespace fs = std::filesystem;

std::vector<fs::path> files_below(const fs::path& folder, std::vector<fs::path>* locked) {
  std::vector<fs::path> files;
  try {
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
      const std::string name = entry->path().filename();
      std::error_code broken_link;
      if (name.starts_with('.') || name == "__MACOSX" || name == "__pycache__") {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory(broken_link)) {
        files.push_back(entry->path());
      } else if (locked != nullptr && access(entry->path().c_str(), R_OK | X_OK) != 0) {
        locked->push_back(entry->path());
        entry.disable_recursion_pending();
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw Error("cannot read the folder " + folder.string() + ": " + error.code().message());
  }
  std::ranges::sort(files, [](const fs::path& a, const fs::path& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  });
  return files;
}

std::string extension_of(const fs::path& file) {
  std::string extension = file.extension();
  std::ranges::transform(extension, extension.begin(), to_lower);
  return extension;
}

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
