#include "sandbox/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>

#include "support/descriptor.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace gallows {
namespace {

/// Standard streams are files in memory: a program can seek in them, as it can on a judge, and
/// flushing after every line costs it no context switch.
Descriptor memory_file(std::string_view bytes, int seals) {
  const std::string name = "a file in memory";
  Descriptor file(memfd_create("gallows", MFD_CLOEXEC | MFD_ALLOW_SEALING),
                  "cannot create " + name);
  write_all(file.get(), bytes, name);
  if (lseek(file.get(), 0, SEEK_SET) != 0 || fcntl(file.get(), F_ADD_SEALS, seals) != 0) {
    throw_system_error("cannot prepare " + name);
  }
  return file;
}

std::string contents(const Descriptor& file) {
  std::string bytes(static_cast<std::size_t>(lseek(file.get(), 0, SEEK_END)), '\0');
  lseek(file.get(), 0, SEEK_SET);
  for (std::size_t done = 0, got = 1; got > 0; done += got) {
    got = read_some(file.get(), bytes.data() + done, bytes.size() - done, "a program's output");
  }
  return bytes;
}

struct Channel {
  /// A pipe can be opened again as /dev/stderr, which a socket cannot.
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

std::vector<char*> c_strings(const Words& words, char** more) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  for (; more != nullptr && *more != nullptr; ++more) pointers.push_back(*more);
  pointers.push_back(nullptr);
  return pointers;
}

/// The child has `descriptors` as 0 to 3 and no others, and a session of its own, which keeps it
/// from the terminal and the terminal's Ctrl-C from it.
pid_t spawn(const Words& command, const Words& variables, const std::string& folder,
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
  const int error =
      posix_spawn(&child, command[0].c_str(), &actions, &attributes,
                  c_strings(command, nullptr).data(), c_strings(variables, environ).data());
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

/// Reads stderr until everything that could write to it is gone.
std::string drain(const Descriptor& errors, pid_t child, const RunLimits& limits) {
  constexpr std::size_t kept = 4096;
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(limits.wall_seconds() + 10);
  std::string head;
  std::string tail;
  std::vector<char> block(std::size_t{64} << 10);
  for (pollfd event{errors.get(), POLLIN, 0};;) {
    throw_if_interrupted();
    if (std::chrono::steady_clock::now() > deadline) {
      kill(-child, SIGKILL);
      break;
    }
    if (poll(&event, 1, 50) <= 0) continue;
    const std::string_view bytes(block.data(),
                                 read_some(errors.get(), block.data(), block.size(), "stderr"));
    if (bytes.empty()) break;
    const std::size_t for_head = std::min(bytes.size(), kept - head.size());
    head += bytes.substr(0, for_head);
    tail += bytes.substr(for_head);
    if (tail.size() > kept) tail.replace(0, tail.size() - kept, "\n...\n");
  }
  return head + tail;
}

}  // namespace

Execution run_supervised(const Words& command, const Words& variables, const std::string& folder,
                         std::string_view input, const RunLimits& limits) {
  const Descriptor in = memory_file(input, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK);
  const Descriptor out = memory_file("", 0);
  Channel errors(false);
  Channel control(true);
  write_all(control.ours.get(), {reinterpret_cast<const char*>(&limits), sizeof limits},
            "a socket");
  const Reaper reaper{spawn(command, variables, folder,
                            {in.get(), out.get(), errors.theirs.get(), control.theirs.get()}),
                      control.ours.get()};
  errors.theirs = {};
  control.theirs = {};

  Execution execution;
  execution.errors = drain(errors.ours, reaper.child, limits);
  Usage& usage = execution.usage;
  if (recv(control.ours.get(), &usage, sizeof usage, MSG_DONTWAIT) != sizeof usage) {
    const std::string reason = execution.errors.substr(0, execution.errors.find('\n'));
    throw Error(reason.empty() ? "the supervisor of the program was killed" : reason);
  }
  execution.output = contents(out);
  return execution;
}

}  // namespace gallows
