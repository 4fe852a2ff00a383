// The processes below this one, as /proc shows them.
#pragma once

#include <cstdint>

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

/// Returns when all are dead and reaped.
void kill_descendants();

}  // namespace gallows
