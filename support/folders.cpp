#include "support/folders.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "support/error.hpp"
#include "support/text.hpp"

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

void create_folder(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure)
    throw Error("cannot create the folder " + folder.string() + ": " + failure.message());
}

}  // namespace gallows
