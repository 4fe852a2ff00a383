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
#include <cstdio>
#include <span>
#include <string_view>

#include "sandbox/supervision.hpp"
#include "sandbox/supervisor/confine.hpp"
#include "sandbox/supervisor/error_log.hpp"
#include "sandbox/supervisor/process_tree.hpp"

namespace gallows {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr std::chrono::milliseconds census_interval(4);

/// A longer gap means that this process was stopped or starved too, which is not the program's
/// doing.
constexpr Seconds longest_counted_gap(0.1);

struct Child {
  pid_t id = -1;
  /// Readable when it has ended.
  int events = -1;
  /// The other end of its stderr.
  int errors = -1;
};

/// Returns once the child has become the program, or has set `start_error`.
Child start(std::span<char*> arguments, const Orders& orders, int& start_error) {
  const auto separator = std::ranges::find(arguments, std::string_view(end_of_grants));
  char** const command = &separator[1];
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_signal, nullptr);

  Child child{.events = signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK)};
  std::array<int, 2> errors{};
  std::array<int, 2> failure{};
  if (child.events >= 0 && pipe2(errors.data(), O_CLOEXEC) == 0 &&
      pipe2(failure.data(), O_CLOEXEC) == 0) {
    child.id = fork();
  }
  if (child.id < 0) {
    start_error = errno;
    return child;
  }
  if (child.id == 0) {
    dup2(errors[1], STDERR_FILENO);
    if (confine(orders, {arguments.begin(), separator})) execv(command[0], command);
    const int error = errno;
    _exit(write(failure[1], &error, sizeof error) > 0 ? 127 : 126);
  }
  // The writing end stays open here, or a program that closed its stderr would wake every poll.
  child.errors = errors[0];
  fcntl(child.errors, F_SETFL, O_NONBLOCK);
  close(failure[1]);
  if (read(failure[0], &start_error, sizeof start_error) < 0) start_error = errno;
  return child;
}

/// A build's files lie on the jury's disk, and are bounded by the limit on each.
std::uint64_t file_bytes(const Orders& orders) {
  return orders.is_build ? 0 : scratch_bytes(orders.confinement);
}

Exceeded over_limit(const Usage& usage, const RunLimits& limits) {
  struct stat output = {};
  fstat(STDOUT_FILENO, &output);
  if (usage.peak_bytes > limits.memory_bytes) return Exceeded::memory;
  if (static_cast<std::uint64_t>(output.st_size) > limits.output_bytes) return Exceeded::output;
  return usage.cpu_seconds > limits.cpu_seconds ? Exceeded::cpu : Exceeded::nothing;
}

bool has_ended(const Child& child, Usage& usage) {
  signalfd_siginfo event{};
  int status = 0;
  if (read(child.events, &event, sizeof event) <= 0 || waitpid(child.id, &status, WNOHANG) <= 0)
    return false;
  usage.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  usage.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return true;
}

/// Brings `usage` up to date, `elapsed` after it was last done.
void measure(const Orders& orders, Seconds elapsed, Usage& usage) {
  const Census now = take_census();
  // Waiting for a core on a busy machine is not the program's fault, and is not idleness.
  if (!now.runnable) usage.idle_seconds += elapsed.count();
  usage.cpu_seconds = std::max(usage.cpu_seconds, now.cpu_seconds);
  usage.peak_bytes = std::max(usage.peak_bytes, now.bytes + file_bytes(orders));
  usage.exceeded = over_limit(usage, orders.limits);
  if (now.threads > max_threads) usage.exceeded = Exceeded::threads;
  if (usage.idle_seconds > orders.limits.idle_seconds()) usage.exceeded = Exceeded::idle_time;
}

/// Returns when the child has ended, has broken a limit, or is no longer wanted.
void watch(const Child& child, const Orders& orders, ErrorLog& log, Usage& usage) {
  std::array<pollfd, 3> events{
      {{control_descriptor, POLLIN, 0}, {child.events, POLLIN, 0}, {child.errors, POLLIN, 0}}};
  Seconds wall(0);
  Clock::time_point last_census = Clock::now();
  while (usage.exceeded == Exceeded::nothing) {
    poll(events.data(), events.size(), static_cast<int>(census_interval.count()));
    const bool unwanted = events[0].revents != 0;
    if (unwanted || has_ended(child, usage)) return;
    log.read_from(child.errors);

    const Clock::time_point now = Clock::now();
    if (now - last_census < census_interval) continue;
    const Seconds elapsed = std::min<Seconds>(now - last_census, longest_counted_gap);
    last_census = now;
    wall += elapsed;
    if (wall.count() > orders.limits.wall_seconds()) usage.exceeded = Exceeded::wall_clock;
    if (usage.exceeded == Exceeded::nothing) measure(orders, elapsed, usage);
  }
}

/// The kernel's own account is exact, where polling may have missed a peak or the last moments.
void settle(const Orders& orders, Usage& usage) {
  rusage total{};
  getrusage(RUSAGE_CHILDREN, &total);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  usage.cpu_seconds =
      std::max(usage.cpu_seconds, seconds(total.ru_utime) + seconds(total.ru_stime));
  usage.peak_bytes = std::max(usage.peak_bytes, static_cast<std::uint64_t>(total.ru_maxrss) << 10);
  usage.peak_bytes = std::max(usage.peak_bytes, file_bytes(orders));
  if (const Exceeded limit = over_limit(usage, orders.limits); limit != Exceeded::nothing) {
    usage.exceeded = limit;
  }
}

int supervise(std::span<char*> arguments) {
  Orders orders;
  if (read(control_descriptor, &orders, sizeof orders) != sizeof orders) return 1;
  // The program must not reach the control socket, by inheritance or through /proc.
  fcntl(control_descriptor, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_DUMPABLE, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  if (!can_take_census()) return 1;

  Usage usage;
  ErrorLog log;
  const Child child = start(arguments, orders, usage.start_error);
  if (usage.start_error == 0) watch(child, orders, log, usage);
  kill_descendants();
  settle(orders, usage);
  while (log.read_from(child.errors)) {
  }
  const std::string errors = log.text();
  std::fwrite(errors.data(), 1, errors.size(), stderr);
  return write(control_descriptor, &usage, sizeof usage) == sizeof usage ? 0 : 1;
}

}  // namespace
}  // namespace gallows

int main(int argc, char** argv) {
  return argc > 2 ? gallows::supervise({argv + 1, argv + argc}) : 1;
}
