#pragma once

#include <cstdint>
#include <string>

#include "support/encoding.hpp"
#include "support/unpacked.hpp"

namespace gallows {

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
