// What the runner and the supervisor say to each other. Each is sent as its bytes: both ends are
// built together.
#pragma once

#include <cstdint>

namespace gallows {

/// The supervisor reads its RunLimits from this socket, and writes its Usage to it. If the other
/// end closes first, it kills the program.
inline constexpr int control_descriptor = 3;

struct RunLimits {
  double cpu_seconds = 3;
  std::uint64_t memory_bytes = std::uint64_t{256} << 20;
  /// For stdout, and for each file written.
  std::uint64_t output_bytes = std::uint64_t{8} << 20;
  /// Whether to refuse the system calls that would get round the limits.
  bool filter_calls = true;
  /// Whether that filter lets it start processes, as a compiler must. Threads are always allowed.
  bool may_fork = false;

  /// The backstops for a program that uses no CPU: one that is asleep, and one that is starved.
  double idle_seconds() const { return cpu_seconds + 1; }
  double wall_seconds() const { return 20 * cpu_seconds + 10; }
};

inline constexpr int max_threads = 64;

enum class Exceeded : std::uint8_t { nothing, memory, output, cpu, wall_clock, threads };

struct Usage {
  Exceeded exceeded = Exceeded::nothing;
  /// If the program could not be started, the errno.
  int start_error = 0;
  int exit_code = 0;
  /// The signal that ended it, or 0.
  int signal = 0;
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;
};

}  // namespace gallows
