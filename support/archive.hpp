#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "support/folders.hpp"
#include "support/zip.hpp"

namespace gallows {

inline constexpr std::uint64_t max_unpacked_bytes = std::uint64_t{2} << 30;

/// Whether the name is that of a zip, or of a tar, compressed or not.
bool has_archive_name(const std::filesystem::path& file);

/// What an archive holds, by the paths inside it.
struct Unpacked {
  /// A link stands for the files that it leads to.
  Files files;
  /// What is hidden, or is neither a file nor a link.
  std::vector<LeftOut> passed_over;
  /// Links that lead to nothing in the archive.
  std::vector<LeftOut> unreadable;
};

/// The contents go to a spool, so a path in the archive is never one on disk. Throws Error if it is
/// damaged, or is past `max_unpacked_bytes` or `max_listed_files`.
Unpacked unpack(const std::string& path);

}  // namespace gallows
