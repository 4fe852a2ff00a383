// Only the rights of Landlock's first version (Linux 5.13) are used, so every kernel that has it
// gives the same guards. What later versions add is left to the filter of calls.
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdint>

#include "sandbox/supervision.hpp"
#include "sandbox/supervisor/confine.hpp"

namespace gallows {
namespace {

using Rights = std::uint64_t;

constexpr Rights all_rights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr Rights reading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr Rights adding = reading | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG;
/// The others have a meaning only for a folder.
constexpr Rights rights_of_a_file =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;

Rights rights_of(Grant grant) {
  switch (grant) {
    case Grant::add: return adding;
    case Grant::build:
      return adding | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
             LANDLOCK_ACCESS_FS_REMOVE_DIR;
    case Grant::read: break;
  }
  return reading | LANDLOCK_ACCESS_FS_EXECUTE;
}

bool allow(int ruleset, int file, Rights rights) {
  struct stat status = {};
  if (fstat(file, &status) != 0) return false;
  const landlock_path_beneath_attr rule{
      S_ISDIR(status.st_mode) ? rights : rights & rights_of_a_file, file};
  return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

/// Run as root, a program would otherwise have them all.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return syscall(SYS_capset, &header, none.data()) == 0 &&
         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

}  // namespace

bool enter_landlock(std::span<char* const> grants) {
  landlock_ruleset_attr handled{};
  handled.handled_access_fs = all_rights;
  const auto ruleset =
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
  if (ruleset < 0) return false;
  for (const char* const grant : grants) {
    const int file = open(grant + 1, O_PATH | O_CLOEXEC);
    // What is not there needs no rule.
    if (file < 0) continue;
    if (!allow(ruleset, file, rights_of(static_cast<Grant>(grant[0])))) return false;
    close(file);
  }
  // This stays open in the program. A rule holds for one inode, and /proc makes a new one for a
  // folder that nobody has kept hold of.
  const int own_folder = open("/proc/self", O_PATH);
  return allow(ruleset, own_folder, reading) && drop_capabilities() &&
         syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

}  // namespace gallows
