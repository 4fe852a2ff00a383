#include "support/workspace.hpp"

#include <fcntl.h>

#include <cstdlib>
#include <string>

#include "support/descriptor.hpp"

namespace gallows {

namespace fs = std::filesystem;

fs::path temporary_folder() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

std::string temporary_folder_name() {
  return "the temporary folder " + temporary_folder().string() + " (TMPDIR)";
}

Workspace::Workspace(const fs::path& parent) {
  std::string pattern = fs::absolute(parent) / "gallows-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw_system_error("cannot use " + temporary_folder_name());
  }
  path_ = pattern;
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Workspace::write(const fs::path& name, std::string_view bytes) const {
  return write(name, text_stream(bytes));
}

fs::path Workspace::write(const fs::path& name, const Stream& bytes) const {
  fs::path path = path_ / name;
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700),
                        "cannot write in " + temporary_folder_name());
  copy(bytes, [&](std::string_view piece) {
    write_all(file.get(), piece, "in " + temporary_folder_name());
  });
  return path;
}

}  // namespace gallows
