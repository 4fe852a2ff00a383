// Gallows' end of a supervisor.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sandbox/supervision.hpp"
#include "support/blob.hpp"
#include "support/descriptor.hpp"
#include "support/workspace.hpp"

namespace gallows {

using Words = std::vector<std::string>;

inline void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

/// A file that a program finds in its working folder.
struct GivenFile {
  std::string name;
  Blob contents = {};
  bool is_writable = false;
};

struct Execution {
  Usage usage;
  Blob output;
  /// The start and the end of stderr.
  std::string errors;
  /// Whether stderr tells of an error that the sandbox gives for what it forbids.
  bool met_refusal = false;
  /// What each given file that it could write holds in the end, by name.
  std::map<std::string, Blob> files = {};

  bool succeeded() const { return usage.exit_code == 0 && usage.signal == 0; }
};

/// Is shown a program's output so far, some twenty times a second, and says whether it may go on.
using Watcher = std::function<bool(const Blob& output)>;

/// A child holds every file that Gallows has open until it has started, and Linux will not run a
/// file that anyone holds open for writing. So call this between writing a program and running it.
void wait_for_starting_children();

/// A process that runs one program after another, all with the same view of the files.
class Supervisor {
 public:
  /// Starts `command`, which is or leads to a supervisor, in `folder`. If its programs have a
  /// scratch folder on the host, that lasts as long as it does.
  Supervisor(const Words& command, const Words& environment, const std::string& folder,
             std::unique_ptr<Workspace> scratch = nullptr);
  /// Stops what it is running, and waits for it.
  ~Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;

  /// Throws Error if it does not report.
  Execution run(const Words& command, const Blob& input, const std::vector<GivenFile>& files,
                const Orders& orders, const Watcher& watcher);

  /// Whether a next run would find all as the first did.
  bool is_as_new() const { return is_as_new_; }

 private:
  void wait_for_answer(const RunLimits& limits, const std::function<void()>& at_each_poll) const;

  std::unique_ptr<Workspace> scratch_;
  /// Its own stdout and stderr, which say why it could not start.
  std::shared_ptr<const Descriptor> complaints_;
  Descriptor control_;
  pid_t process_ = 0;
  bool is_as_new_ = true;
};

/// Supervisors that wait for the next run of one program. Making a sandbox takes ten times as long
/// as a short run in it. Any number of threads may share this.
class IdleSupervisors {
 public:
  /// Null if there is none.
  std::unique_ptr<Supervisor> take();
  void keep(std::unique_ptr<Supervisor> supervisor);

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Supervisor>> idle_;
};

}  // namespace gallows
