// Runs a program that nobody trusts. Three processes take part:
//
//   gallows -> bubblewrap -> supervisor -> the program
//
// Bubblewrap makes new namespaces of every kind. In them there is no network, and the only files
// are the system's programs and libraries, the program's own folder at /box, and a small /tmp.
// The supervisor is process 1 there, so the program cannot signal it, and all that is left dies
// with it. It measures time and memory, which from outside would be bubblewrap's; polls them, as
// no cgroup can be counted on; and kills the program at a limit. A seccomp filter lets the program
// start threads but no processes, since RLIMIT_NPROC does not bind root. Without isolation there
// is no bubblewrap and no filter, and the rest is the same.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/process.hpp"
#include "support/workspace.hpp"

namespace gallows {

struct Job {
  Words command;
  /// The program's files, which `Sandbox::inside` names for the command.
  std::filesystem::path box;
  /// A build runs in its box and may write to it; any other job runs in an empty scratch folder.
  bool is_build = false;
  std::string_view input = {};
  RunLimits limits = {};
};

class Sandbox {
 public:
  /// `secrets` are kept out of sight even if they lie among the system's files. Throws Error,
  /// saying what the host lacks, if it cannot start.
  Sandbox(bool isolated, const std::vector<std::filesystem::path>& secrets);

  /// Where boxes are made.
  const std::filesystem::path& folder() const { return workspace_.path(); }

  /// A box's path, as a job's command must spell it.
  std::filesystem::path inside(const std::filesystem::path& box) const;

  /// The first program of this name on the PATH that a job can see.
  std::optional<std::filesystem::path> find_tool(const std::string& name) const;

  /// May be called from several threads at once.
  Execution run(const Job& job) const;

 private:
  Workspace workspace_;
  std::filesystem::path supervisor_;
  /// Bubblewrap and the arguments that every job shares; empty without isolation.
  Words bubblewrap_;
};

}  // namespace gallows
