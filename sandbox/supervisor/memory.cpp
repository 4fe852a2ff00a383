#include <sys/stat.h>
#include <sys/statvfs.h>

#include <fstream>
#include <limits>
#include <string>

#include "sandbox/supervisor/process_tree.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// What a pipe, a socket or a file is charged for being there. It is more than the kernel holds for
/// a full socket, and it keeps files few enough to count quickly.
constexpr std::uint64_t bytes_for_each = std::uint64_t{512} << 10;

/// Calls `visit` with the status of what each entry of a folder leads to. Any may vanish meanwhile.
template <class Visit>
void for_each_status(const fs::path& folder, Visit visit) {
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone), end; entry != end; entry.increment(gone)) {
    struct stat status = {};
    if (stat(entry->path().c_str(), &status) == 0) visit(status);
  }
}

std::uint64_t page_bytes(const fs::path& thread) {
  std::ifstream status(thread / "status");
  std::uint64_t bytes = 0;
  for (std::string key; status >> key;) {
    std::uint64_t kib = 0;
    if (key == "VmRSS:" || key == "VmSwap:" || key == "VmPTE:") status >> kib;
    bytes += kib << 10;
    status.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  return bytes;
}

std::uint64_t buffer_bytes(const fs::path& thread) {
  std::uint64_t buffers = 0;
  for_each_status(thread / "fd", [&](const struct stat& status) {
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode) && !S_ISCHR(status.st_mode)) ++buffers;
  });
  // The first is stderr, which is not of the program's making.
  return buffers > 1 ? (buffers - 1) * bytes_for_each : 0;
}

/// Bubblewrap's /tmp is a file system of its own, which also knows of files that have no name.
std::uint64_t file_system_bytes() {
  struct statvfs usage = {};
  if (statvfs(".", &usage) != 0) return 0;
  const std::uint64_t files_but_the_root = usage.f_files - usage.f_ffree - 1;
  return (usage.f_blocks - usage.f_bfree) * usage.f_frsize + files_but_the_root * bytes_for_each;
}

/// Under Landlock no file can be removed and no folder made, so one listing shows them all.
std::uint64_t listed_bytes() {
  constexpr std::uint64_t block_bytes = 512;
  std::uint64_t bytes = 0;
  for_each_status(".", [&](const struct stat& status) {
    bytes += static_cast<std::uint64_t>(status.st_blocks) * block_bytes + bytes_for_each;
  });
  return bytes;
}

}  // namespace

std::uint64_t process_bytes(const fs::path& thread) {
  const std::uint64_t pages = page_bytes(thread);
  return pages > 0 ? pages + buffer_bytes(thread) : 0;
}

std::uint64_t scratch_bytes(Confinement confinement) {
  switch (confinement) {
    case Confinement::bubblewrap: return file_system_bytes();
    case Confinement::landlock: return listed_bytes();
    case Confinement::none: break;
  }
  return 0;
}

}  // namespace gallows
