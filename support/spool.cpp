#include "support/spool.hpp"

#include <fcntl.h>

#include <utility>

#include "support/workspace.hpp"

namespace gallows {

Spool::Spool() {
  const Workspace folder;
  file_ = std::make_shared<const Descriptor>(
      open(folder.write("spool", "").c_str(), O_RDWR | O_CLOEXEC),
      "cannot use " + temporary_folder_name());
}

void Spool::write(std::string_view bytes) {
  write_all(file_->get(), bytes, "in " + temporary_folder_name());
  size_ += bytes.size();
}

Blob Spool::cut() {
  const std::uint64_t start = std::exchange(last_cut_, size_);
  return file_blob(file_, start, size_ - start, "a temporary file");
}

}  // namespace gallows
