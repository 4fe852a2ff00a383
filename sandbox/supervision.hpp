// What the runner and the supervisor say to each other. Each is sent as its bytes: both ends are
// built together.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gallows {

/// The supervisor reads requests from this socket, and answers each. A request is the Orders, the
/// names of the program's files, and the words of its command, each ended by a zero byte. Its
/// stdin, its stdout and those files come with it, as descriptors. An answer is the Usage, and then
/// what the program wrote to stderr. If the other end closes, the supervisor kills the program and
/// ends.
inline constexpr int control_descriptor = 3;
inline constexpr std::size_t longest_message = std::size_t{128} << 10;
inline constexpr std::size_t most_descriptors = 10;

inline constexpr std::uint64_t mib = 1 << 20;

struct RunLimits {
  double cpu_seconds = 3;
  std::uint64_t memory_bytes = 256 * mib;
  /// For stdout, and for each file written.
  std::uint64_t output_bytes = 8 * mib;

  /// The backstops for a program that uses no CPU: one that is asleep, and one that is starved.
  double idle_seconds() const { return cpu_seconds + 1; }
  double wall_seconds() const { return 20 * cpu_seconds + 10; }
};

/// What keeps a program from the host. sandbox.hpp describes each.
enum class Confinement : std::uint8_t { bubblewrap, landlock, none };

struct Orders {
  RunLimits limits;
  Confinement confinement = Confinement::none;
  /// A compiler may start processes. Any program may start threads.
  bool is_build = false;
};

/// Under Landlock, the supervisor's arguments are the paths that a program may use, each with one
/// of these letters before it.
enum class Grant : char {
  /// To read and to run.
  read = 'r',
  /// To read and write files, and to make new ones, but no folders. Nothing can be removed.
  add = 'a',
  /// To do anything that a compiler does with its folder.
  build = 'b',
};

inline constexpr int max_threads = 64;

enum class Exceeded : std::uint8_t {
  nothing,
  memory,
  output,
  cpu,
  idle_time,
  threads,
  /// It was ready to run all along, and the machine had no time for it.
  wall_clock,
};

struct Usage {
  Exceeded exceeded = Exceeded::nothing;
  /// If the program could not be started, the errno.
  int start_error = 0;
  int exit_code = 0;
  /// The signal that ended it, or 0.
  int signal = 0;
  double cpu_seconds = 0;
  /// The time for which it slept, or waited for anything but a core or a disk.
  double idle_seconds = 0;
  std::uint64_t peak_bytes = 0;
  /// The scratch folder is not empty, so no other program may run in it.
  bool left_files = false;
};

}  // namespace gallows
