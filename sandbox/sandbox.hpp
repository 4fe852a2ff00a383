// Runs a program that nobody trusts, in the first of two sandboxes that the host allows:
//
//   gallows -> bubblewrap -> supervisor -> the program
//   gallows ---------------> supervisor -> the program, under Landlock
//
// Bubblewrap makes new namespaces of every kind. In them the only files are the system's programs
// and libraries, the program's own folder at /box, and a small /tmp. Where user namespaces are
// forbidden, Landlock needs no privilege: the host's files stay where they are, and the program is
// refused all but those same ones.
//
// In both, a seccomp filter leaves the program only the calls that a solution needs. It can start
// threads but no processes, open no socket, signal nobody else, and change no file's mode. The
// supervisor measures its time and memory, polling, as no cgroup can be counted on; keeps its
// stderr; and kills it at a limit. With no confinement there is the supervisor alone.
//
// A sandbox serves the runs of one program, and only until a run leaves a file in it.
#pragma once

#include <array>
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
  Blob input = {};
  RunLimits limits = {};
  /// One more folder that a build may read, which `Sandbox::library_inside` names.
  std::filesystem::path library = {};
  /// A job that this stops has succeeded.
  Watcher watcher = nullptr;
  std::vector<GivenFile> files = {};
  /// For the runs of one box, which then need not each make a sandbox.
  IdleSupervisors* idle = nullptr;
};

constexpr std::string_view name(Confinement confinement) {
  constexpr std::array<std::string_view, 3> names{"bubblewrap", "landlock", "none"};
  return names[static_cast<std::size_t>(confinement)];
}

class Sandbox {
 public:
  /// `secrets` are kept out of sight even if they lie among the system's files. Throws Error,
  /// saying what the host lacks, if it cannot start.
  Sandbox(bool confined, const std::vector<std::filesystem::path>& secrets);

  Confinement confinement() const { return confinement_; }

  /// Where boxes are made.
  const std::filesystem::path& folder() const { return workspace_.path(); }

  /// Paths as a job's command must spell them: its box, its library, and the shim for experiments.
  std::filesystem::path inside(const std::filesystem::path& box) const;
  std::filesystem::path library_inside(const std::filesystem::path& library) const;
  std::filesystem::path shim_inside() const;

  /// The first program of this name on the PATH that a job can see.
  std::optional<std::filesystem::path> find_tool(const std::string& name) const;

  /// May be called from several threads at once. Throws Error if the machine, not the job, is why
  /// it did not run to its end.
  Execution run(const Job& job) const;

 private:
  std::string obstacle_to(Confinement confinement, Words shared_words);
  std::unique_ptr<Supervisor> start_in_bubblewrap(const Job& job) const;
  std::unique_ptr<Supervisor> start_on_host(const Job& job) const;

  Workspace workspace_;
  std::filesystem::path supervisor_;
  std::filesystem::path shim_;
  Confinement confinement_ = Confinement::none;
  /// What every job has: bubblewrap and its arguments, or Landlock's grants.
  Words shared_words_;
};

}  // namespace gallows
