#include "hangman/fuzzing/harness/fresh_program.hpp"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

namespace gallows::harness {
namespace {

using Word = std::uintptr_t;
using Main = int (*)(int, char**, char**);

/// Memory that a run may change: first the part that starts with values, and then the part that
/// starts as zero.
struct Segment {
  Word start;
  std::vector<char> values;
  Word end;
};

struct Loaded {
  void* library = nullptr;
  Word base = 0;
  Main main = nullptr;
  std::span<const Main> constructors;
  std::vector<Segment> segments;
  /// It starts at 0: each thread has a place of its own for it.
  Segment thread_locals = {};
  std::span<const std::uint8_t> counters;
  /// For each edge, its address and some flags.
  const Word* edge_table = nullptr;

  std::vector<std::pair<void (*)(void*), void*>> at_exit;
  std::jmp_buf on_exit = {};
  int status = 0;
};

Loaded program;

template <class Type>
Type* pointer(Word address) {
  return reinterpret_cast<Type*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// ASan stands in front of memcpy and memset, and would refuse the gaps that it keeps between
/// variables. A compiler cannot turn these loops into such calls.
void copy_unchecked(const volatile char* from, std::size_t size, volatile char* to) {
  std::size_t at = 0;
  for (; at + sizeof(Word) <= size; at += sizeof(Word))
    *reinterpret_cast<volatile Word*>(to + at) = *reinterpret_cast<const volatile Word*>(from + at);
  for (; at < size; ++at) to[at] = from[at];
}

void clear_unchecked(Word start, Word end) {
  static constexpr std::array<char, 4096> zeros{};
  for (; start < end; start += zeros.size())
    copy_unchecked(zeros.data(), std::min(zeros.size(), end - start), pointer<char>(start));
}

/// A run touches little of a large array, so whole pages are better given back.
void clear(Word start, Word end) {
  static const auto page = static_cast<Word>(getpagesize());
  constexpr Word many_pages = 32;
  if (end - start < many_pages * page) {
    clear_unchecked(start, end);
    return;
  }
  const Word first_page = (start + page - 1) / page * page;
  const Word last_page = end / page * page;
  clear_unchecked(start, first_page);
  madvise(pointer<void>(first_page), last_page - first_page, MADV_DONTNEED);
  clear_unchecked(last_page, end);
}

void restore(const Segment& segment, Word offset = 0) {
  const Word start = offset + segment.start;
  copy_unchecked(segment.values.data(), segment.values.size(), pointer<char>(start));
  clear(start + segment.values.size(), offset + segment.end);
}

Segment snapshot_of(const ElfW(Phdr) & header) {
  const Word start = program.base + header.p_vaddr;
  Segment segment{start, std::vector<char>(header.p_filesz), start + header.p_memsz};
  copy_unchecked(pointer<char>(start), header.p_filesz, segment.values.data());
  return segment;
}

std::span<const Main> constructors_in(const ElfW(Dyn) * entry) {
  const Main* first = nullptr;
  std::size_t size = 0;
  for (; entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag == DT_INIT_ARRAY) first = pointer<Main>(program.base + entry->d_un.d_ptr);
    if (entry->d_tag == DT_INIT_ARRAYSZ) size = entry->d_un.d_val / sizeof(Main);
  }
  return {first, size};
}

/// Is called with each library of the process.
int snapshot_if_program(dl_phdr_info* library, std::size_t, void*) {
  Dl_info owner{};
  dladdr(program.counters.data(), &owner);
  if (pointer<void>(library->dlpi_addr) != owner.dli_fbase) return 0;
  program.base = library->dlpi_addr;
  for (const ElfW(Phdr) & header : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
    if (header.p_type == PT_LOAD && (header.p_flags & PF_W) != 0)
      program.segments.push_back(snapshot_of(header));
    if (header.p_type == PT_TLS)
      program.thread_locals = {0, snapshot_of(header).values, header.p_memsz};
    if (header.p_type == PT_DYNAMIC)
      program.constructors = constructors_in(pointer<ElfW(Dyn)>(program.base + header.p_vaddr));
  }
  return 1;
}

/// The sanitizers' own constructors come first, and must do their work only once.
bool is_being_loaded() { return program.library == nullptr; }

}  // namespace

void load_program(const char* path) {
  program.library = dlopen(path, RTLD_NOW);
  if (program.library != nullptr)
    program.main = reinterpret_cast<Main>(dlsym(program.library, "main"));
  if (program.main != nullptr) return;
  std::fprintf(stderr, "%s\n", dlerror());
  std::_Exit(1);
}

int run_program() {
  for (const Segment& segment : program.segments) restore(segment);
  void* thread_locals = nullptr;
  dlinfo(program.library, RTLD_DI_TLS_DATA, static_cast<void*>(&thread_locals));
  if (thread_locals != nullptr)
    restore(program.thread_locals, reinterpret_cast<Word>(thread_locals));
  program.at_exit.clear();
  std::srand(1);

  std::array name{'a', '\0'};
  std::array<char*, 2> arguments{name.data(), nullptr};
  if (setjmp(program.on_exit) == 0) {
    for (const Main construct : program.constructors) construct(1, arguments.data(), environ);
    program.status = program.main(1, arguments.data(), environ);
  }
  while (!program.at_exit.empty()) {
    const auto [function, argument] = program.at_exit.back();
    program.at_exit.pop_back();
    function(argument);
  }
  return program.status & 0xFF;
}

std::span<const std::uint8_t> edge_counters() { return program.counters; }

std::uintptr_t address_of_edge(std::size_t edge) {
  return program.edge_table[2 * edge] - program.base;
}

extern "C" {

void __asan_register_globals(void* globals, Word size);
void __asan_register_elf_globals(void* flag, void* start, void* stop);
void __sanitizer_cov_8bit_counters_init(const std::uint8_t* start, const std::uint8_t* stop);
void __sanitizer_cov_pcs_init(const Word* start, const Word* stop);

void __wrap___asan_register_globals(void* globals, Word size) {
  if (is_being_loaded()) __asan_register_globals(globals, size);
}

void __wrap___asan_register_elf_globals(void* flag, void* start, void* stop) {
  if (is_being_loaded()) __asan_register_elf_globals(flag, start, stop);
}

void __wrap___sanitizer_cov_8bit_counters_init(const std::uint8_t* start,
                                               const std::uint8_t* stop) {
  if (!is_being_loaded()) return;
  program.counters = {start, stop};
  dl_iterate_phdr(snapshot_if_program, nullptr);
  __sanitizer_cov_8bit_counters_init(start, stop);
}

/// A build for measuring has flags, since a counter comes back to 0 after 256.
void __wrap___sanitizer_cov_bool_flag_init(const std::uint8_t* start, const std::uint8_t* stop) {
  __wrap___sanitizer_cov_8bit_counters_init(start, stop);
}

void __wrap___sanitizer_cov_pcs_init(const Word* start, const Word* stop) {
  if (!is_being_loaded()) return;
  program.edge_table = start;
  __sanitizer_cov_pcs_init(start, stop);
}

int __wrap___cxa_atexit(void (*function)(void*), void* argument, void*) {
  program.at_exit.emplace_back(function, argument);
  return 0;
}

[[noreturn]] void __wrap_exit(int status) {
  if (is_being_loaded()) std::_Exit(1);
  program.status = status;
  std::longjmp(program.on_exit, 1);
}

[[noreturn]] void __wrap__exit(int status) {
  program.at_exit.clear();
  __wrap_exit(status);
}

[[noreturn]] void __wrap__Exit(int status) { __wrap__exit(status); }
[[noreturn]] void __wrap_quick_exit(int status) { __wrap__exit(status); }

/// std::ios::sync_with_stdio, which could not be undone.
bool __wrap__ZNSt8ios_base15sync_with_stdioEb(bool) { return true; }
}

}  // namespace gallows::harness
