#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sandbox/supervision.hpp"
#include "support/blob.hpp"

namespace gallows {

using Words = std::vector<std::string>;

inline void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

struct Execution {
  Usage usage;
  Blob output;
  /// The start and the end of stderr.
  std::string errors;
  /// Whether stderr tells of an error that the sandbox gives for what it forbids.
  bool met_refusal = false;

  bool succeeded() const { return usage.exit_code == 0 && usage.signal == 0; }
};

/// Is shown a program's output so far, some twenty times a second, and says whether it may go on.
using Watcher = std::function<bool(const Blob& output)>;

/// A child holds every file that Gallows has open until it has started, and Linux will not run a
/// file that anyone holds open for writing. So call this between writing a program and running it.
void wait_for_starting_children();

/// Starts `command`, which is or leads to a supervisor, in `folder`, and waits for it. Throws Error
/// if no supervisor reports.
Execution run_supervised(const Words& command, const Words& environment, const std::string& folder,
                         const Blob& input, const Orders& orders, const Watcher& watcher);

}  // namespace gallows
