// What lies in an export, whether that is a folder or an archive.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/labels.hpp"
#include "support/blob.hpp"
#include "support/encoding.hpp"

namespace gallows {

/// A file, a folder, or something that was not read, by its path in the export.
struct Entry {
  /// The path of a folder ends with `/`.
  std::string path;
  std::optional<Blob> bytes = {};
  /// Why it was not read.
  std::string obstacle = {};
};

using Entries = std::vector<Entry>;

struct Export {
  /// What goes before each entry's path, for the teacher to find it.
  std::string prefix;
  System system;
  Entries entries;
};

struct ExportOptions {
  /// If there is none, the names of the files must leave no doubt of it.
  std::optional<System> system = {};
  /// The problem to mark, in a Hydro contest that has several.
  std::string problem = {};
  Encoding encoding = {};
  /// The teacher's own files and folders, which may lie among the submissions.
  std::vector<std::string> not_submissions = {};
};

/// Leaves out the teacher's files and Gallows' own pages, and goes into a folder that is only
/// wrapped around the class. Throws Error if it cannot be read, or if it is unclear whose export it
/// is.
Export open_export(const std::string& path, const ExportOptions& options);

}  // namespace gallows
