// A library that is loaded into a program for an experiment, in front of the C library. It works
// for any language whose runtime calls that. GALLOWS_EXPERIMENT says what to do; see
// ../experiment.hpp.
#include <dlfcn.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "sandbox/experiment.hpp"

namespace {

using gallows::Experiment;

/// Calls the C library's own function of this name.
template <class Result, class... Arguments>
Result pass_on(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

Experiment start_experiment() {
  const char* const text = std::getenv("GALLOWS_EXPERIMENT");
  if (text == nullptr) return {};
  char* rest = nullptr;
  const auto kind = static_cast<Experiment::Kind>(std::strtol(text, &rest, 10));
  const auto number = static_cast<int>(std::strtol(rest, nullptr, 10));
  // The C library reads stdin by a way of its own, which cannot be stood in front of.
  if (kind == Experiment::Kind::type_input) std::setvbuf(stdin, nullptr, _IONBF, 0);
  if (kind == Experiment::Kind::seeded_chance) pass_on<void>("srand", number);
  return {kind, number};
}

const Experiment experiment = start_experiment();

bool is_typed(int descriptor) {
  return descriptor == STDIN_FILENO && experiment.kind == Experiment::Kind::type_input;
}

bool is_seeded() { return experiment.kind == Experiment::Kind::seeded_chance; }

template <class Result, class... Rest>
Result log_and_open(const char* name, const char* path, Rest... rest) {
  if (experiment.kind == Experiment::Kind::log_opens && path != nullptr &&
      !gallows::is_runtime_file(path)) {
    dprintf(STDERR_FILENO, "\n%s%s\n", gallows::opened_file_mark, path);
  }
  return pass_on<Result>(name, path, rest...);
}

}  // namespace

// Each is given its real name by a label, so that it cannot clash with a header's declaration.
extern "C" {
FILE* shim_fopen(const char* path, const char* mode) __asm__("fopen");
FILE* shim_fopen64(const char* path, const char* mode) __asm__("fopen64");
FILE* shim_freopen(const char* path, const char* mode, FILE* stream) __asm__("freopen");
int shim_open(const char* path, int flags, int mode) __asm__("open");
int shim_open64(const char* path, int flags, int mode) __asm__("open64");
ssize_t shim_read(int descriptor, char* into, size_t size) __asm__("read");
std::int64_t shim_lseek64(int descriptor, std::int64_t offset, int whence) __asm__("lseek64");
int shim_clock_gettime(clockid_t clock, timespec* now) __asm__("clock_gettime");
int shim_gettimeofday(timeval* now, void* zone) __asm__("gettimeofday");
time_t shim_time(time_t* now) __asm__("time");
clock_t shim_clock() __asm__("clock");
ssize_t shim_getrandom(char* into, size_t size, unsigned flags) __asm__("getrandom");

/// Called by the marks in a checked build.
int gallows_is_garbage(int variable) {
  return static_cast<int>(experiment.kind == Experiment::Kind::garbage_everywhere ||
                          (experiment.kind == Experiment::Kind::garbage_in_variable &&
                           experiment.variable == variable));
}
}

FILE* shim_fopen(const char* path, const char* mode) {
  return log_and_open<FILE*>("fopen", path, mode);
}
FILE* shim_fopen64(const char* path, const char* mode) {
  return log_and_open<FILE*>("fopen64", path, mode);
}
FILE* shim_freopen(const char* path, const char* mode, FILE* stream) {
  return log_and_open<FILE*>("freopen", path, mode, stream);
}
int shim_open(const char* path, int flags, int mode) {
  return log_and_open<int>("open", path, flags, mode);
}
int shim_open64(const char* path, int flags, int mode) {
  return log_and_open<int>("open64", path, flags, mode);
}

ssize_t shim_read(int descriptor, char* into, size_t size) {
  if (!is_typed(descriptor)) return pass_on<ssize_t>("read", descriptor, into, size);
  size_t got = 0;
  while (got < size && pass_on<ssize_t>("read", descriptor, into + got, size_t{1}) == 1) {
    if (into[got++] == '\n') break;
  }
  return static_cast<ssize_t>(got);
}

/// Java reads on for as long as more seems to be waiting. Far past the end, nothing does.
std::int64_t shim_lseek64(int descriptor, std::int64_t offset, int whence) {
  if (is_typed(descriptor)) return std::int64_t{1} << 40;
  return pass_on<std::int64_t>("lseek64", descriptor, offset, whence);
}

/// A seeded clock moves on by a millisecond with each look, so that a loop which waits for it ends.
/// All but the calendar's start near 0, or a sleep until a time that one gave could last for years.
int shim_clock_gettime(clockid_t clock, timespec* now) {
  constexpr std::int64_t billion = 1'000'000'000;
  static std::int64_t looks = 0;
  if (!is_seeded()) return static_cast<int>(syscall(SYS_clock_gettime, clock, now));
  const std::int64_t seed = experiment.variable;
  const std::int64_t nanoseconds = seed + 1'000'000 * ++looks;
  *now = {nanoseconds / billion + (clock == CLOCK_REALTIME ? billion + seed : 0),
          nanoseconds % billion};
  return 0;
}

int shim_gettimeofday(timeval* now, void* /*zone*/) {
  timespec exact{};
  shim_clock_gettime(CLOCK_REALTIME, &exact);
  if (now != nullptr) *now = {exact.tv_sec, exact.tv_nsec / 1000};
  return 0;
}

time_t shim_time(time_t* now) {
  timespec exact{};
  shim_clock_gettime(CLOCK_REALTIME, &exact);
  if (now != nullptr) *now = exact.tv_sec;
  return exact.tv_sec;
}

clock_t shim_clock() {
  timespec exact{};
  shim_clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &exact);
  return exact.tv_sec * CLOCKS_PER_SEC + exact.tv_nsec / 1000;
}

ssize_t shim_getrandom(char* into, size_t size, unsigned flags) {
  static auto state = static_cast<unsigned>(experiment.variable);
  if (!is_seeded()) return syscall(SYS_getrandom, into, size, flags);
  for (size_t i = 0; i < size; ++i) into[i] = static_cast<char>(rand_r(&state));
  return static_cast<ssize_t>(size);
}
