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
#include <cstring>
#include <shared_mutex>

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

/// If the supervisor has ended, nothing is sent, and it is found to give no answer.
void send_request(const Descriptor& control, const Orders& orders, const Words& words,
                  const std::vector<int>& descriptors) {
  std::string bytes(reinterpret_cast<const char*>(&orders), sizeof orders);
  for (const std::string& word : words) (bytes += word) += '\0';
  if (bytes.size() > longest_message) throw Error("the command that runs it is too long");
  iovec part{bytes.data(), bytes.size()};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(most_descriptors * sizeof(int))> extra{};
  if (descriptors.size() > most_descriptors) throw std::logic_error("too many files for a run");
  const std::size_t size = descriptors.size() * sizeof(int);
  msghdr message{};
  message.msg_iov = &part;
  message.msg_iovlen = 1;
  message.msg_control = extra.data();
  message.msg_controllen = CMSG_SPACE(size);
  cmsghdr* const header = CMSG_FIRSTHDR(&message);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  header->cmsg_len = CMSG_LEN(size);
  std::memcpy(CMSG_DATA(header), descriptors.data(), size);
  if (sendmsg(control.get(), &message, MSG_NOSIGNAL) < 0 && errno != EPIPE && errno != ECONNRESET)
    throw_system_error("cannot reach the supervisor of the program");
}

}  // namespace

void wait_for_starting_children() { const std::scoped_lock lock(starting); }

Supervisor::Supervisor(const Words& command, const Words& environment, const std::string& folder,
                       std::unique_ptr<Workspace> scratch)
    : scratch_(std::move(scratch)),
      complaints_(std::make_shared<const Descriptor>(memory_file("", 0))) {
  std::array<int, 2> ends{};
  const int result = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
  control_ = Descriptor(result == 0 ? ends[0] : -1, "cannot create a socket");
  const Descriptor theirs(ends[1], "");
  const int said = complaints_->get();
  process_ = spawn(command, environment, folder, {said, said, said, theirs.get()});
}

Supervisor::~Supervisor() {
  shutdown(control_.get(), SHUT_RDWR);
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

/// Kills a supervisor that is long overdue. Time is counted in polls, so that none passes while
/// Gallows is stopped.
void Supervisor::wait_for_answer(const RunLimits& limits,
                                 const std::function<void()>& at_each_poll) const {
  constexpr int polls_a_second = 20;
  const auto patience = static_cast<std::uint64_t>(2 * limits.wall_seconds() * polls_a_second);
  pollfd event{control_.get(), POLLIN, 0};
  for (std::uint64_t polls = 0; polls < patience; ++polls) {
    throw_if_interrupted();
    at_each_poll();
    if (poll(&event, 1, 1000 / polls_a_second) > 0) return;
  }
  kill(-process_, SIGKILL);
}

Execution Supervisor::run(const Words& command, const Blob& input,
                          const std::vector<GivenFile>& files, const Orders& orders,
                          const Watcher& watcher) {
  constexpr int read_only = F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK;
  const Descriptor in = memory_file(input, read_only);
  const auto out = std::make_shared<const Descriptor>(memory_file("", 0));
  std::vector<int> descriptors{in.get(), out->get()};
  std::map<std::string, std::shared_ptr<const Descriptor>> given;
  Words words;
  for (const auto& [name, bytes, is_writable] : files) {
    given[name] =
        std::make_shared<const Descriptor>(memory_file(bytes, is_writable ? 0 : read_only));
    descriptors.push_back(given[name]->get());
    words.push_back(name);
  }
  append(words, command);
  send_request(control_, orders, words, descriptors);
  wait_for_answer(orders.limits, [&] {
    if (!watcher || watcher(contents(out))) return;
    shutdown(control_.get(), SHUT_WR);
    is_as_new_ = false;
  });

  const ssize_t size = recv(control_.get(), nullptr, 0, MSG_DONTWAIT | MSG_PEEK | MSG_TRUNC);
  if (size < static_cast<ssize_t>(sizeof(Usage))) {
    const std::string said = contents(complaints_).text();
    const std::string reason = said.substr(0, said.find('\n'));
    throw Error(reason.empty() ? "the supervisor of the program was killed" : reason);
  }
  std::string answer(size, '\0');
  read_some(control_.get(), answer.data(), answer.size(), "a socket");
  Execution execution{.usage = {}, .output = contents(out), .errors = answer.substr(sizeof(Usage))};
  std::memcpy(&execution.usage, answer.data(), sizeof(Usage));
  for (const GivenFile& file : files) {
    if (file.is_writable) execution.files[file.name] = contents(given[file.name]);
  }
  if (execution.usage.left_files) is_as_new_ = false;
  return execution;
}

std::unique_ptr<Supervisor> IdleSupervisors::take() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return nullptr;
  std::unique_ptr<Supervisor> supervisor = std::move(idle_.back());
  idle_.pop_back();
  return supervisor;
}

void IdleSupervisors::keep(std::unique_ptr<Supervisor> supervisor) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(supervisor));
}

}  // namespace gallows
