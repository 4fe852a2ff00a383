// The files of a task, in a folder or in an archive.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/encoding.hpp"
#include "support/folders.hpp"
#include "support/zip.hpp"

namespace gallows {

/// Its paths start from its top, with no `./`.
struct FileTree {
  /// The top, as messages give it.
  std::filesystem::path name;
  Files files = {};
  /// Broken links and the like.
  std::vector<LeftOut> unreadable = {};
  /// Then `name` is its folder.
  bool is_on_disk = true;

  std::string shown(const std::string& path) const { return (name / path).lexically_normal(); }

  /// On disk it also finds what is not listed, such as a header outside the top.
  std::optional<Blob> find(const std::string& path) const;

  /// Without a byte order mark; empty if there is no such file. Throws Error past 1 MiB.
  std::string settings_in(const std::string& path) const;

  /// The path of each file at any depth below a folder, in order.
  std::vector<std::string> files_below(const std::string& folder) const;
  /// The path of each file or folder just below a folder, in order.
  std::vector<std::string> entries_in(const std::string& folder) const;

  /// The tree whose top is one of this one's folders.
  FileTree subtree(const std::string& folder) const;
};

/// All of a folder or an archive. Throws Error if it cannot be read.
FileTree read_tree(const std::string& path, const Encoding& encoding);

/// The folder that holds a file or a folder, with only that listed.
FileTree tree_around(const std::filesystem::path& path);

}  // namespace gallows
