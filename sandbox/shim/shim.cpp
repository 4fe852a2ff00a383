// A library that is loaded into a program for an experiment, in front of the C library. It works
// for any language whose runtime calls that. GALLOWS_EXPERIMENT says what to do; see
// ../experiment.hpp.
#include <dlfcn.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "sandbox/experiment.hpp"

namespace {

using gallows::Experiment;

Experiment read_experiment() {
  const char* const text = std::getenv("GALLOWS_EXPERIMENT");
  if (text == nullptr) return {};
  char* rest = nullptr;
  const auto kind = static_cast<Experiment::Kind>(std::strtol(text, &rest, 10));
  return {kind, static_cast<int>(std::strtol(rest, nullptr, 10))};
}

const Experiment experiment = read_experiment();

bool is_typed(int descriptor) {
  return descriptor == STDIN_FILENO && experiment.kind == Experiment::Kind::type_input;
}

/// The C library reads stdin by a way of its own, which cannot be stood in front of.
__attribute__((constructor)) void unbuffer_typed_input() {
  if (is_typed(STDIN_FILENO)) std::setvbuf(stdin, nullptr, _IONBF, 0);
}

/// Calls the C library's own function of this name.
template <class Result, class... Arguments>
Result pass_on(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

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
