// A class, as a teacher downloads it.
#pragma once

#include <string>
#include <vector>

#include "grading/entries.hpp"
#include "grading/upload.hpp"

namespace gallows {

struct Person {
  /// Printable, so that it comes back from a report unchanged.
  std::string name;
  std::string id;
  System system;
  /// The name of the file for their feedback.
  std::string feedback;
  /// The oldest first. There are none if they sent only other problems of a contest.
  std::vector<Upload> attempts = {};
  /// The name of their file can be read with another id too.
  bool id_is_doubtful = false;
  /// They are in an earlier report, and not in this export.
  bool is_absent = false;

  /// Where no system has named the files, it is less sure that this is one person. These are their
  /// folder or archive, if they have one; whether all they have is a file that is neither that nor
  /// a source; and any other doubt, as a clause.
  std::string folder = {};
  bool is_a_stray_file = false;
  std::string doubt = {};
};

struct Class {
  /// In the order of their names.
  std::vector<Person> people;
  /// Paths that are nobody's work. Those of a contest's other problems are given by a pattern.
  std::vector<std::string> passed_over;
  std::vector<std::string> warnings;
};

/// Reads a folder or an archive, but opens no archive inside it. Throws Error if it cannot be read,
/// holds nobody, or needs an option to say how it is meant.
Class read_export(const std::string& path, const ExportOptions& options);

}  // namespace gallows
