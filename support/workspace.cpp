#include "support/workspace.hpp"

#include <fcntl.h>

#include <cstdlib>
#include <string>

#include "support/descriptor.hpp"

namespace gallows {

namespace fs = std::filesystem;

Workspace::Workspace(const fs::path& parent) {
  std::string pattern = fs::absolute(parent) / "gallows-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw_system_error("cannot create a folder in " + parent.string());
  }
  path_ = pattern;
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Workspace::write(const fs::path& name, std::string_view bytes) const {
  fs::path path = path_ / name;
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700),
                        "cannot write " + path.string());
  write_all(file.get(), bytes, path);
  return path;
}

}  // namespace gallows
