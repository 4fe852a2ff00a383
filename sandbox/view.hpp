// The part of the host's files that a confined program can see, in each sandbox's terms.
#pragma once

#include <filesystem>
#include <set>
#include <vector>

#include "sandbox/process.hpp"

namespace gallows {

/// Whether this lies among the system's programs, headers and libraries.
bool is_system_path(const std::filesystem::path& path);

/// The system's files, a few devices, and nothing else.
class SystemView {
 public:
  /// `secrets` are kept out of sight even if they lie among the system's files, and so is Gallows,
  /// which could answer for a program.
  explicit SystemView(std::vector<std::filesystem::path> secrets);

  Words bubblewrap_mounts() const;
  Words landlock_grants() const;

 private:
  void grant_unless_hidden(const std::filesystem::path& path, Words& grants) const;

  std::set<std::filesystem::path> hidden_;
};

/// An argument for the supervisor.
std::string granted(Grant grant, const std::filesystem::path& path);

}  // namespace gallows
