#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "support/encoding.hpp"
#include "support/folders.hpp"
#include "support/zip.hpp"

namespace gallows {

/// Whether the name is that of a zip, a 7z, a rar, or a tar, compressed or not.
bool has_archive_name(const std::filesystem::path& file);

/// What an archive holds, by the paths inside it.
struct Unpacked {
  /// A link that is followed stands for the files that it leads to.
  Files files;
  /// At least those that are empty, or hold only litter.
  std::set<std::string> folders;
  /// What is hidden, or is neither a file nor a link that is followed.
  std::vector<LeftOut> passed_over;
  /// Links that lead to nothing in the archive, and the damaged or locked files of a zip.
  std::vector<LeftOut> unreadable;
};

/// Opens archives, which all count toward its limits. The contents go to a spool, so a path in an
/// archive is never one on disk.
struct Unpacker {
  std::uint64_t most_mib = 2048;
  std::size_t most_files = max_listed_files;
  Links links = Links::follow;
  NameFilter filter = {};
  /// For names that are not UTF-8, as in a zip from Windows.
  Encoding encoding = {};

  std::uint64_t bytes_so_far = 0;
  std::size_t files_so_far = 0;

  /// Throws Error, with the name, if it cannot be read through, goes past a limit, or has a name in
  /// it that cannot be decoded.
  Unpacked unpack(const Blob& archive, const std::string& name);
};

}  // namespace gallows
