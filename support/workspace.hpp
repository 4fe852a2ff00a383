#pragma once

#include <filesystem>
#include <string_view>

#include "support/interrupt.hpp"

namespace gallows {

/// A private folder that is removed with all that it holds, even after Ctrl-C.
class Workspace {
 public:
  explicit Workspace(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// Creates a file that its owner can read, write and run.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

 private:
  DeferInterrupts cleanup_first_;
  std::filesystem::path path_;
};

}  // namespace gallows
