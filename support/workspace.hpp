#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "support/interrupt.hpp"
#include "support/stream.hpp"

namespace gallows {

/// TMPDIR, or else /tmp. It may not exist.
std::filesystem::path temporary_folder();

/// "the temporary folder /tmp (TMPDIR)", so that a message says what to change.
std::string temporary_folder_name();

/// A private folder below the temporary one. It is removed with all that it holds, even after
/// Ctrl-C.
class Workspace {
 public:
  explicit Workspace(const std::filesystem::path& parent = temporary_folder());
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// Creates a file that its owner can read, write and run.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
  std::filesystem::path write(const std::filesystem::path& name, const Stream& bytes) const;

 private:
  DeferInterrupts cleanup_first_;
  std::filesystem::path path_;
};

}  // namespace gallows
