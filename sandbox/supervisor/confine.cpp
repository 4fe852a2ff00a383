#include "sandbox/supervisor/confine.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <optional>

namespace gallows {
namespace {

template <class Resource>
bool set_limit(Resource resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  return setrlimit(resource, &limit) == 0;
}

bool filter_calls(bool may_fork) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  int result = filter == nullptr ? -ENOMEM : 0;
  const auto refuse = [&](int call, int error = EPERM, std::optional<scmp_arg_cmp> only_if = {}) {
    if (result != 0) return;
    result = seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(error), call, only_if ? 1 : 0,
                                    only_if ? &*only_if : nullptr);
  };
  // Memory that would not count as resident, and ways to a mount or a namespace of its own.
  for (const int call :
       {SCMP_SYS(memfd_create), SCMP_SYS(memfd_secret), SCMP_SYS(shmget), SCMP_SYS(msgget),
        SCMP_SYS(semget), SCMP_SYS(mq_open), SCMP_SYS(fallocate), SCMP_SYS(io_uring_setup),
        SCMP_SYS(bpf), SCMP_SYS(add_key), SCMP_SYS(keyctl), SCMP_SYS(request_key), SCMP_SYS(ptrace),
        SCMP_SYS(unshare), SCMP_SYS(setns)}) {
    refuse(call);
  }
  // Lowering the supervisor's limits would blind it.
  refuse(SCMP_SYS(prlimit64), EPERM, {{0, SCMP_CMP_NE, 0, 0}});
  // A filter cannot see clone3's flags. Told that there is no such call, libc falls back on clone.
  refuse(SCMP_SYS(clone3), ENOSYS);
  if (!may_fork) {
    refuse(SCMP_SYS(fork), EAGAIN);
    refuse(SCMP_SYS(vfork), EAGAIN);
    refuse(SCMP_SYS(clone), EAGAIN, {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0}});
  }
  if (result == 0) result = seccomp_load(filter);
  errno = -result;
  return result == 0;
}

}  // namespace

bool confine(const RunLimits& limits) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // These two only help, and a container may refuse them: the same addresses on every run make
  // failures repeat, and a lower priority keeps the supervisor's polls on time.
  personality(ADDR_NO_RANDOMIZE);
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);

  // There is no RLIMIT_AS: it would make too much memory look like a crash, and stop Java and ASan.
  return set_limit(RLIMIT_CORE, 0) && set_limit(RLIMIT_NOFILE, 128) &&
         set_limit(RLIMIT_FSIZE, limits.output_bytes + 1) &&
         set_limit(RLIMIT_STACK, std::min<rlim_t>(2 * limits.memory_bytes, rlim_t{1} << 30)) &&
         set_limit(RLIMIT_CPU, static_cast<rlim_t>(limits.cpu_seconds) + 3) &&
         (!limits.filter_calls || filter_calls(limits.may_fork));
}

}  // namespace gallows
