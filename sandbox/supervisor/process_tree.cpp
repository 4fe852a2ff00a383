#include "sandbox/supervisor/process_tree.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// Any of this may vanish while it is read, which is why no step here throws.
std::vector<fs::path> threads_of(pid_t process) {
  std::vector<fs::path> threads;
  std::error_code gone;
  for (fs::directory_iterator entry("/proc/" + std::to_string(process) + "/task", gone), end;
       entry != end; entry.increment(gone)) {
    threads.push_back(entry->path());
  }
  return threads;
}

std::vector<pid_t> descendants() {
  std::vector<pid_t> found{getpid()};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const fs::path& thread : threads_of(found[i])) {
      std::ifstream children(thread / "children");
      found.insert(found.end(), std::istream_iterator<pid_t>(children), {});
    }
  }
  found.erase(found.begin());
  return found;
}

struct Status {
  char state = 'X';
  /// Its own, and those of the children that it has reaped.
  std::uint64_t cpu_ticks = 0;
};

// The fields of /proc/PID/stat, as proc(5) numbers them. Those for CPU time are utime, stime,
// cutime and cstime.
constexpr int state_field = 3;
constexpr int first_cpu_field = 14;
constexpr int last_cpu_field = 17;

Status read_status(const fs::path& folder) {
  std::string text;
  std::getline(std::ifstream(folder / "stat"), text, '\0');
  // The second field is the program's name, which may hold anything, in parentheses.
  std::istringstream fields(text.substr(text.rfind(')') + 1));
  Status status;
  fields >> status.state;
  std::int64_t value = 0;
  for (int field = state_field + 1; field <= last_cpu_field && fields >> value; ++field) {
    if (field >= first_cpu_field) status.cpu_ticks += static_cast<std::uint64_t>(value);
  }
  return status;
}

}  // namespace

bool can_take_census() {
  if (access("/proc/thread-self/children", R_OK) == 0) return true;
  std::fputs("the kernel does not list a process's children (CONFIG_PROC_CHILDREN)\n", stderr);
  return false;
}

Census take_census() {
  Census census;
  for (const pid_t process : descendants()) {
    const std::uint64_t ticks = read_status("/proc/" + std::to_string(process)).cpu_ticks;
    census.cpu_seconds += static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    std::uint64_t bytes = 0;
    for (const fs::path& thread : threads_of(process)) {
      // Any living thread will do, but the first may have left, and then shows nothing.
      if (bytes == 0) bytes = process_bytes(thread);
      const char state = read_status(thread).state;
      census.runnable = census.runnable || state == 'R' || state == 'D';
      ++census.threads;
    }
    census.bytes += bytes;
  }
  return census;
}

Account kill_descendants() {
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  Account account;
  for (;;) {
    rusage used{};
    pid_t reaped = wait4(-1, nullptr, WNOHANG, &used);
    if (reaped == 0) {
      // This process is a subreaper, so the orphans of each sweep are its children in the next.
      for (const pid_t process : descendants()) kill(process, SIGKILL);
      reaped = wait4(-1, nullptr, 0, &used);
    }
    if (reaped < 0) return account;
    account.cpu_seconds += seconds(used.ru_utime) + seconds(used.ru_stime);
    account.peak_bytes =
        std::max(account.peak_bytes, static_cast<std::uint64_t>(used.ru_maxrss) << 10);
  }
}

}  // namespace gallows
