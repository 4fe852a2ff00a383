// The processes below this one, as /proc shows them.
#pragma once

#include <cstdint>
#include <filesystem>

#include "sandbox/supervision.hpp"

namespace gallows {

struct Census {
  double cpu_seconds = 0;
  std::uint64_t bytes = 0;
  int threads = 0;
  /// Some thread is running, or is waiting for a core or a disk.
  bool runnable = false;
};

/// Says on stderr what the kernel lacks, if anything.
bool can_take_census();

Census take_census();

/// What the kernel has counted for processes that have ended.
struct Account {
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;
};

/// Returns when all are dead and reaped.
Account kill_descendants();

// The memory that a program makes the machine hold, which is more than its resident pages. Kinds
// that cannot be counted here are refused by the filter of calls.

/// For the process of a living thread, which is named by its folder of /proc: its pages, in memory
/// or in swap, its page tables, and what its pipes and sockets can hold.
std::uint64_t process_bytes(const std::filesystem::path& thread);

/// For the files in a confined program's scratch folder, which is the current one.
std::uint64_t scratch_bytes(Confinement confinement);

}  // namespace gallows
