// The filter lists what is allowed, so a call that a later kernel adds is refused from the start.
// Any other call fails as one that the kernel lacks, which libraries know how to do without.
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <initializer_list>

#include "sandbox/supervisor/confine.hpp"

namespace gallows {
namespace {

// clang-format off
constexpr auto harmless_calls = std::to_array<const char*>({
    // Descriptors that it has. The census counts what a pipe or the like can hold.
    "read", "write", "readv", "writev", "pread64", "pwrite64", "preadv", "pwritev", "lseek",
    "ftruncate", "fsync", "fdatasync", "fadvise64", "close", "close_range", "dup", "dup2", "dup3",
    "pipe", "pipe2", "eventfd2", "poll", "ppoll", "select", "pselect6", "epoll_create1",
    "epoll_ctl", "epoll_wait", "epoll_pwait", "getsockname", "getsockopt", "sendto", "recvfrom",
    // Paths, where the mounts or Landlock decide. Neither guards a mode, an owner or a date, so no
    // call that sets one is here.
    "stat", "lstat", "fstat", "newfstatat", "statx", "statfs", "fstatfs", "access", "faccessat",
    "faccessat2", "readlink", "readlinkat", "getdents", "getdents64", "getcwd", "chdir", "fchdir",
    "umask", "creat", "mkdir", "mkdirat", "rmdir", "unlink", "unlinkat", "rename", "renameat",
    // Its own memory, threads and signals.
    "brk", "munmap", "mremap", "mprotect", "madvise", "msync", "mincore", "membarrier", "futex",
    "set_robust_list", "set_tid_address", "rseq", "arch_prctl", "personality", "sched_yield",
    "execve", "wait4", "waitid", "exit", "exit_group", "rt_sigaction", "rt_sigprocmask",
    "rt_sigreturn", "rt_sigsuspend", "rt_sigtimedwait", "rt_sigpending", "sigaltstack",
    "restart_syscall", "alarm", "setitimer", "getitimer", "pause", "nanosleep", "clock_nanosleep",
    "setrlimit",
    // Questions.
    "clock_gettime", "clock_getres", "gettimeofday", "time", "times", "getrusage", "getrlimit",
    "getpid", "getppid", "gettid", "getpgrp", "getuid", "geteuid", "getresuid", "getgid", "getegid",
    "getresgid", "getgroups", "getpriority", "getcpu", "getrandom", "uname", "sysinfo",
    "sched_getaffinity", "sched_getparam", "sched_getscheduler", "sched_get_priority_min",
    "sched_get_priority_max",
});
// clang-format on

scmp_arg_cmp is(unsigned argument, scmp_datum_t value) { return {argument, SCMP_CMP_EQ, value, 0}; }
scmp_arg_cmp is_not(unsigned argument, scmp_datum_t value) {
  return {argument, SCMP_CMP_NE, value, 0};
}

/// Of the bits in `mask`, the argument has just those in `bits`.
scmp_arg_cmp has(unsigned argument, scmp_datum_t mask, scmp_datum_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, bits};
}

scmp_arg_cmp lacks(unsigned argument, scmp_datum_t bits) { return has(argument, bits, 0); }

/// Keeps its first error, for `load` to report.
class Filter {
 public:
  void allow(const char* call, std::initializer_list<scmp_arg_cmp> only_if = {}) {
    const int number = seccomp_syscall_resolve_name(call);
    // Some calls exist on some architectures only.
    if (error_ != 0 || number < 0) return;
    error_ = -seccomp_rule_add_array(rules_, SCMP_ACT_ALLOW, number,
                                     static_cast<unsigned>(only_if.size()), only_if.begin());
  }

  bool load() {
    if (error_ == 0) error_ = -seccomp_load(rules_);
    errno = error_;
    return error_ == 0;
  }

 private:
  scmp_filter_ctx rules_ = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
  int error_ = rules_ == nullptr ? ENOMEM : 0;
};

/// A file with no name could not be counted. And older kernels' Landlock lets a file be emptied by
/// opening it with O_TRUNC, as long as it is not opened for writing.
void allow_opening(Filter& filter, const char* call, unsigned flags) {
  constexpr int nameless = O_TMPFILE & ~O_DIRECTORY;
  filter.allow(call, {lacks(flags, nameless | O_TRUNC)});
  filter.allow(call, {has(flags, nameless | O_ACCMODE, O_WRONLY)});
  filter.allow(call, {has(flags, nameless | O_ACCMODE, O_RDWR)});
}

/// Huge pages, and shared memory with no file behind it, can be held without being resident.
void allow_mapping(Filter& filter) {
  constexpr unsigned flags = 3;
  filter.allow("mmap", {lacks(flags, MAP_HUGETLB | MAP_ANONYMOUS)});
  filter.allow("mmap", {lacks(flags, MAP_HUGETLB | MAP_SHARED)});
}

/// No locks, which the kernel would keep any number of, no larger pipes, and no owner to signal.
void allow_descriptor_settings(Filter& filter) {
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    filter.allow("fcntl", {is(1, command)});
  }
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    filter.allow("ioctl", {is(1, request)});
  }
}

/// It may act on itself alone. It cannot send SIGKILL, so that one always comes from outside.
void allow_acting_on_itself(Filter& filter) {
  const auto self = static_cast<scmp_datum_t>(getpid());
  filter.allow("kill", {is(0, self), is_not(1, SIGKILL)});
  filter.allow("tgkill", {is(0, self), is_not(2, SIGKILL)});
  filter.allow("prlimit64", {is(0, 0)});
  filter.allow("prctl", {is(0, PR_SET_NAME)});
  filter.allow("prctl", {is(0, PR_GET_NAME)});
}

/// A filter cannot see the flags of clone3. Told that there is no such call, libc uses clone.
void allow_cloning(Filter& filter, bool may_fork) {
  constexpr scmp_datum_t namespaces = CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET |
                                      CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;
  constexpr scmp_datum_t thread = CLONE_THREAD | CLONE_FILES;
  if (may_fork) {
    filter.allow("clone", {lacks(0, namespaces)});
    filter.allow("fork");
    filter.allow("vfork");
  } else {
    filter.allow("clone", {has(0, namespaces | thread, thread)});
  }
}

}  // namespace

bool filter_calls(bool may_fork) {
  Filter filter;
  for (const char* call : harmless_calls) filter.allow(call);
  allow_opening(filter, "open", 1);
  allow_opening(filter, "openat", 2);
  allow_mapping(filter);
  allow_descriptor_settings(filter);
  allow_acting_on_itself(filter);
  allow_cloning(filter, may_fork);
  // Java's file channels need a pair. Its two ends can reach nothing but each other.
  constexpr int socket_type_bits = 0xF;
  filter.allow("socketpair", {is(0, AF_UNIX), has(1, socket_type_bits, SOCK_STREAM)});
  return filter.load();
}

}  // namespace gallows
