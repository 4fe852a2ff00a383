// Runs the command in its arguments under limits. See ../sandbox.hpp for where it fits.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <utility>

#include "sandbox/supervision.hpp"
#include "sandbox/supervisor/confine.hpp"
#include "sandbox/supervisor/process_tree.hpp"

namespace gallows {
namespace {

constexpr int poll_milliseconds = 4;

/// Returns the child, once it has become the program or has set `start_error`.
pid_t start(char** command, const RunLimits& limits, int& start_error) {
  std::array<int, 2> failure{};
  const pid_t child = pipe2(failure.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (child == 0) {
    if (confine(limits)) execv(command[0], command);
    const int error = errno;
    _exit(write(failure[1], &error, sizeof error) > 0 ? 127 : 126);
  }
  start_error = child < 0 ? errno : 0;
  close(failure[1]);
  if (child > 0 && read(failure[0], &start_error, sizeof start_error) < 0) start_error = errno;
  return child;
}

Exceeded over_limit(const Usage& usage, const RunLimits& limits) {
  struct stat output = {};
  fstat(STDOUT_FILENO, &output);
  if (usage.peak_bytes > limits.memory_bytes) return Exceeded::memory;
  if (static_cast<std::uint64_t>(output.st_size) > limits.output_bytes) return Exceeded::output;
  return usage.cpu_seconds > limits.cpu_seconds ? Exceeded::cpu : Exceeded::nothing;
}

/// Returns when the child has ended, has broken a limit, or is no longer wanted.
void watch(pid_t child, int child_events, const RunLimits& limits, Usage& usage) {
  using Clock = std::chrono::steady_clock;
  std::array<pollfd, 2> events{{{control_descriptor, POLLIN, 0}, {child_events, POLLIN, 0}}};
  double idle = 0;
  double wall = 0;
  for (Clock::time_point before = Clock::now(); usage.exceeded == Exceeded::nothing;) {
    poll(events.data(), events.size(), poll_milliseconds);
    if (events[0].revents != 0) return;
    signalfd_siginfo event{};
    int status = 0;
    if (read(child_events, &event, sizeof event) > 0 && waitpid(child, &status, WNOHANG) > 0) {
      usage.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
      usage.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
      return;
    }
    const Census now = take_census();
    const Clock::time_point last = std::exchange(before, Clock::now());
    const double elapsed = std::chrono::duration<double>(before - last).count();
    wall += elapsed;
    // Waiting for a core on a busy machine is not the program's fault, and is not idleness.
    idle += now.runnable ? 0 : elapsed;
    usage.cpu_seconds = std::max(usage.cpu_seconds, now.cpu_seconds);
    usage.peak_bytes = std::max(usage.peak_bytes, now.resident_bytes);
    usage.exceeded = over_limit(usage, limits);
    if (now.threads > max_threads) usage.exceeded = Exceeded::threads;
    if (idle > limits.idle_seconds() || wall > limits.wall_seconds()) {
      usage.exceeded = Exceeded::wall_clock;
    }
  }
}

/// The kernel's own account is exact, where polling may have missed a peak or the last moments.
void settle(const RunLimits& limits, Usage& usage) {
  rusage total{};
  getrusage(RUSAGE_CHILDREN, &total);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  usage.cpu_seconds =
      std::max(usage.cpu_seconds, seconds(total.ru_utime) + seconds(total.ru_stime));
  usage.peak_bytes = std::max(usage.peak_bytes, static_cast<std::uint64_t>(total.ru_maxrss) << 10);
  if (const Exceeded limit = over_limit(usage, limits); limit != Exceeded::nothing) {
    usage.exceeded = limit;
  }
}

int supervise(char** command) {
  RunLimits limits;
  if (read(control_descriptor, &limits, sizeof limits) != sizeof limits) return 1;
  // The program must not reach the control socket, by inheritance or through /proc.
  fcntl(control_descriptor, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_DUMPABLE, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_signal, nullptr);
  const int child_events = signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK);
  if (child_events < 0 || !can_take_census()) return 1;

  Usage usage;
  const pid_t child = start(command, limits, usage.start_error);
  if (usage.start_error == 0) watch(child, child_events, limits, usage);
  kill_descendants();
  settle(limits, usage);
  return write(control_descriptor, &usage, sizeof usage) == sizeof usage ? 0 : 1;
}

}  // namespace
}  // namespace gallows

int main(int argc, char** argv) { return argc > 1 ? gallows::supervise(argv + 1) : 1; }
