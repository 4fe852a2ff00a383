// Runs one command after another under limits. See ../sandbox.hpp for where it fits.
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <span>

#include "sandbox/supervision.hpp"
#include "sandbox/supervisor/confine.hpp"
#include "sandbox/supervisor/error_log.hpp"
#include "sandbox/supervisor/process_tree.hpp"
#include "sandbox/supervisor/request.hpp"

namespace gallows {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// A compiler's limits need not be kept as closely as a solution's.
std::chrono::milliseconds census_interval(const Orders& orders) {
  return std::chrono::milliseconds(orders.is_build ? 20 : 4);
}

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

/// Each is a link to a descriptor that the program inherits, so nothing is copied.
bool place_files(const Request& request) {
  return std::ranges::all_of(request.files, [](const auto& file) {
    const auto& [name, descriptor] = file;
    return fcntl(descriptor, F_SETFD, 0) == 0 &&
           symlink(("/proc/self/fd/" + std::to_string(descriptor)).c_str(), name) == 0;
  });
}

/// Returns once the child has become the program, or has set `start_error`.
pid_t start(const Request& request, int errors, std::span<char* const> grants, int& start_error) {
  std::array<int, 2> failure{};
  const pid_t child = pipe2(failure.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (child < 0) {
    start_error = errno;
    return child;
  }
  if (child == 0) {
    dup2(request.input, STDIN_FILENO);
    dup2(request.output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    if (confine(request.orders, grants)) execv(request.command[0], request.command.data());
    const int error = errno;
    _exit(write(failure[1], &error, sizeof error) > 0 ? 127 : 126);
  }
  close(failure[1]);
  if (read(failure[0], &start_error, sizeof start_error) < 0) start_error = errno;
  close(failure[0]);
  return child;
}

/// A build's files lie on the jury's disk, and are bounded by the limit on each.
std::uint64_t file_bytes(const Orders& orders) {
  return orders.is_build ? 0 : scratch_bytes(orders.confinement);
}

Exceeded over_limit(const Usage& usage, const Request& request) {
  const RunLimits& limits = request.orders.limits;
  struct stat output = {};
  fstat(request.output, &output);
  if (usage.peak_bytes > limits.memory_bytes) return Exceeded::memory;
  if (static_cast<std::uint64_t>(output.st_size) > limits.output_bytes) return Exceeded::output;
  return usage.cpu_seconds > limits.cpu_seconds ? Exceeded::cpu : Exceeded::nothing;
}

/// It leaves the child to be reaped.
bool has_ended(const Child& child, Usage& usage) {
  signalfd_siginfo event{};
  siginfo_t ending{};
  if (read(child.events, &event, sizeof event) <= 0 ||
      waitid(P_PID, child.id, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid == 0)
    return false;
  (ending.si_code == CLD_EXITED ? usage.exit_code : usage.signal) = ending.si_status;
  return true;
}

/// Brings `usage` up to date, `elapsed` after it was last done.
void measure(const Request& request, Seconds elapsed, Usage& usage) {
  const Orders& orders = request.orders;
  const Census now = take_census();
  // Waiting for a core on a busy machine is not the program's fault, and is not idleness.
  if (!now.runnable) usage.idle_seconds += elapsed.count();
  usage.cpu_seconds = std::max(usage.cpu_seconds, now.cpu_seconds);
  usage.peak_bytes = std::max(usage.peak_bytes, now.bytes + file_bytes(orders));
  usage.exceeded = over_limit(usage, request);
  if (now.threads > max_threads) usage.exceeded = Exceeded::threads;
  if (usage.idle_seconds > orders.limits.idle_seconds()) usage.exceeded = Exceeded::idle_time;
}

/// Returns when the child has ended, has broken a limit, or is no longer wanted.
void watch(const Child& child, const Request& request, ErrorLog& log, Usage& usage) {
  std::array<pollfd, 3> events{
      {{control_descriptor, POLLIN, 0}, {child.events, POLLIN, 0}, {child.errors, POLLIN, 0}}};
  const std::chrono::milliseconds interval = census_interval(request.orders);
  Seconds wall(0);
  Clock::time_point last_census = Clock::now();
  while (usage.exceeded == Exceeded::nothing) {
    poll(events.data(), events.size(), static_cast<int>(interval.count()));
    const bool unwanted = events[0].revents != 0;
    if (unwanted || has_ended(child, usage)) return;
    log.read_from(child.errors);

    const Clock::time_point now = Clock::now();
    if (now - last_census < interval) continue;
    const Seconds elapsed = std::min<Seconds>(now - last_census, longest_counted_gap);
    last_census = now;
    wall += elapsed;
    if (wall.count() > request.orders.limits.wall_seconds()) usage.exceeded = Exceeded::wall_clock;
    if (usage.exceeded == Exceeded::nothing) measure(request, elapsed, usage);
  }
}

/// The kernel's own account is exact, where polling may have missed a peak or the last moments.
void settle(const Request& request, const Account& account, Usage& usage) {
  usage.cpu_seconds = std::max(usage.cpu_seconds, account.cpu_seconds);
  usage.peak_bytes = std::max({usage.peak_bytes, account.peak_bytes, file_bytes(request.orders)});
  if (const Exceeded limit = over_limit(usage, request); limit != Exceeded::nothing)
    usage.exceeded = limit;
  for (const auto& [name, descriptor] : request.files) unlink(name);
  std::error_code unreadable;
  usage.left_files = !std::filesystem::is_empty(".", unreadable);
}

void supervise(const Request& request, std::span<char* const> grants, int child_events) {
  Usage usage;
  ErrorLog log;
  // The writing end stays open here, or a program that closed its stderr would wake every poll.
  std::array<int, 2> errors{-1, -1};
  if (pipe2(errors.data(), O_CLOEXEC) != 0 || !place_files(request)) usage.start_error = errno;
  fcntl(errors[0], F_SETFL, O_NONBLOCK);
  Child child{.events = child_events, .errors = errors[0]};
  if (usage.start_error == 0) child.id = start(request, errors[1], grants, usage.start_error);
  if (usage.start_error == 0) watch(child, request, log, usage);
  settle(request, kill_descendants(), usage);
  while (log.read_from(child.errors)) {
  }
  for (const int end : errors) close(end);
  answer(request, usage, log.text());
}

int serve(std::span<char* const> grants) {
  // A program must not reach the control socket, by inheritance or through /proc.
  fcntl(control_descriptor, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_DUMPABLE, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_signal, nullptr);
  const int child_events = signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK);
  if (child_events < 0 || !can_take_census()) return 1;
  while (const std::optional<Request> request = receive_request())
    supervise(*request, grants, child_events);
  return 0;
}

}  // namespace
}  // namespace gallows

int main(int argc, char** argv) { return gallows::serve({argv + 1, argv + argc}); }
