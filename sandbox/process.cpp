#include "sandbox/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <shared_mutex>

#include "support/descriptor.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace gallows {
namespace {

/// Standard streams are files in memory: a program can seek in them, as it can on a judge, and
/// flushing after every line costs it no context switch.
Descriptor memory_file(const Blob& bytes, int seals) {
  const std::string name = "a file in memory";
  Descriptor file(memfd_create("gallows", MFD_CLOEXEC | MFD_ALLOW_SEALING),
                  "cannot create " + name);
  copy(bytes.open(), [&](std::string_view piece) { write_all(file.get(), piece, name); });
  if (lseek(file.get(), 0, SEEK_SET) != 0 || fcntl(file.get(), F_ADD_SEALS, seals) != 0) {
    throw_system_error("cannot prepare " + name);
  }
  return file;
}

Blob contents(const std::shared_ptr<const Descriptor>& file) {
  struct stat status = {};
  fstat(file->get(), &status);
  return file_blob(file, 0, static_cast<std::uint64_t>(status.st_size), "a program's output");
}

struct Channel {
  explicit Channel(bool two_way) {
    std::array<int, 2> ends{};
    const int result = two_way ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                               : pipe2(ends.data(), O_CLOEXEC);
    ours = Descriptor(result == 0 ? ends[0] : -1, "cannot create a pipe");
    theirs = Descriptor(ends[1], "");
  }
  Descriptor ours;
  Descriptor theirs;
};

std::vector<char*> c_strings(const Words& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

/// Is shared by the threads that are starting a child.
std::shared_mutex starting;

/// The child has `descriptors` as 0 to 3 and no others, and a session of its own, which keeps it
/// from the terminal and the terminal's Ctrl-C from it.
pid_t spawn(const Words& command, const Words& environment, const std::string& folder,
            const std::array<int, 4>& descriptors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i <= control_descriptor; ++i)
    posix_spawn_file_actions_adddup2(&actions, descriptors[i], i);
  posix_spawn_file_actions_addclosefrom_np(&actions, control_descriptor + 1);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  pid_t child = 0;
  const std::shared_lock lock(starting);
  const int error = posix_spawn(&child, command[0].c_str(), &actions, &attributes,
                                c_strings(command).data(), c_strings(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) throw_system_error("cannot run " + command[0]);
  return child;
}

/// However the scope is left, the child is told to stop, and is waited for.
struct Reaper {
  pid_t child;
  int control;

  ~Reaper() {
    shutdown(control, SHUT_RDWR);
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
  }
};

/// Reads stderr until everything that could write to it is gone, or kills a supervisor that is long
/// overdue. Time is counted in polls, so that none passes while Gallows is stopped.
std::string drain(const Descriptor& errors, pid_t child, const RunLimits& limits,
                  const std::function<void()>& at_each_poll) {
  constexpr int polls_a_second = 20;
  const auto patience = static_cast<std::uint64_t>(2 * limits.wall_seconds() * polls_a_second);
  std::string text;
  std::array<char, 4096> block{};
  pollfd event{errors.get(), POLLIN, 0};
  for (std::uint64_t polls = 0; polls < patience; ++polls) {
    throw_if_interrupted();
    at_each_poll();
    if (poll(&event, 1, 1000 / polls_a_second) <= 0) continue;
    const std::size_t size = read_some(errors.get(), block.data(), block.size(), "stderr");
    if (size == 0) return text;
    text.append(block.data(), size);
  }
  kill(-child, SIGKILL);
  return text;
}

}  // namespace

void wait_for_starting_children() { const std::scoped_lock lock(starting); }

Execution run_supervised(const Words& command, const Words& environment, const std::string& folder,
                         const Blob& input, const Orders& orders, const Watcher& watcher) {
  const Descriptor in = memory_file(input, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK);
  const auto out = std::make_shared<const Descriptor>(memory_file("", 0));
  Channel errors(false);
  Channel control(true);
  write_all(control.ours.get(), {reinterpret_cast<const char*>(&orders), sizeof orders},
            "a socket");
  const Reaper reaper{spawn(command, environment, folder,
                            {in.get(), out->get(), errors.theirs.get(), control.theirs.get()}),
                      control.ours.get()};
  errors.theirs = {};
  control.theirs = {};

  Execution execution;
  execution.errors = drain(errors.ours, reaper.child, orders.limits, [&] {
    if (watcher && !watcher(contents(out))) shutdown(control.ours.get(), SHUT_WR);
  });
  Usage& usage = execution.usage;
  if (recv(control.ours.get(), &usage, sizeof usage, MSG_DONTWAIT) != sizeof usage) {
    const std::string reason = execution.errors.substr(0, execution.errors.find('\n'));
    throw Error(reason.empty() ? "the supervisor of the program was killed" : reason);
  }
  execution.output = contents(out);
  return execution;
}

}  // namespace gallows
