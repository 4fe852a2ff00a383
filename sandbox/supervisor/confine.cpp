#include "sandbox/supervisor/confine.hpp"

#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace gallows {
namespace {

template <class Resource>
bool set_limit(Resource resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  return setrlimit(resource, &limit) == 0;
}

/// A program may raise this one, as Python programs often do: its stack counts as memory anyway.
bool set_stack_size(rlim_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  return setrlimit(RLIMIT_STACK, &limit) == 0;
}

/// There is no RLIMIT_AS: it would make too much memory look like a crash, and stop Java and ASan.
bool set_limits(const Orders& orders) {
  constexpr rlim_t largest_stack = rlim_t{1} << 30;
  constexpr rlim_t queued_signals = 1024;
  // The supervisor stops a program at its time limit. This is in case it does not.
  const rlim_t cpu_backstop = static_cast<rlim_t>(orders.limits.cpu_seconds) + 3;
  return set_limit(RLIMIT_CORE, 0) && set_limit(RLIMIT_NOFILE, orders.is_build ? 128 : 64) &&
         set_limit(RLIMIT_SIGPENDING, queued_signals) &&
         set_limit(RLIMIT_FSIZE, orders.limits.output_bytes + 1) &&
         set_stack_size(std::min<rlim_t>(2 * orders.limits.memory_bytes, largest_stack)) &&
         set_limit(RLIMIT_CPU, cpu_backstop);
}

}  // namespace

bool confine(const Orders& orders, std::span<char* const> grants) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // These two only help, and a container may refuse them: the same addresses on every run make
  // failures repeat, and a lower priority keeps the supervisor's polls on time.
  personality(ADDR_NO_RANDOMIZE);
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);

  if (orders.confinement == Confinement::landlock && !enter_landlock(grants)) return false;
  if (!set_limits(orders)) return false;
  return orders.confinement == Confinement::none || filter_calls(orders.is_build);
}

}  // namespace gallows
