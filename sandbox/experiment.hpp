// Ways to run a program that differ from a judge's, most of them to find out why it fails. shim/
// carries them out.
#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>

namespace gallows {

struct Experiment {
  enum class Kind : std::uint8_t {
    none,
    /// Each file that it tries to open is named on stderr, after `opened_file_mark`.
    log_opens,
    /// No read gets more than a line, as at a keyboard.
    type_input,
    // In a checked build, memory that was never set is zero, unless one of these says otherwise.
    garbage_everywhere,
    garbage_on_the_heap,
    garbage_in_variable,
    /// For a generator: its clocks, `getrandom` and `rand` follow from a seed alone.
    seeded_chance,
  };

  Kind kind = Kind::none;
  /// The variable to fill with garbage, by the number in its GALLOWS_UNSET mark; or the seed.
  int variable = 0;
  /// In a checked build, ASan lets it go on after an error.
  bool survives_memory_errors = false;
};

inline constexpr const char* opened_file_mark = "[gallows] opens ";

/// What a runtime opens for its own sake, and the other names of stdin and stdout.
inline bool is_runtime_file(const char* path) {
  for (const char* start : {"/usr/", "/lib", "/bin/", "/etc/", "/proc/", "/sys/", "/dev/", "/box",
                            "/opt/", ".hotspot", "linux-vdso", "<"}) {
    if (std::strncmp(path, start, std::strlen(start)) == 0) return true;
  }
  for (const char* part : {"/gallows-", ".py", ".class", "pyvenv.cfg"}) {
    if (std::strstr(path, part) != nullptr) return true;
  }
  return false;
}

}  // namespace gallows
