// What an upload holds, sorted into sources and the rest.
#pragma once

#include <string>
#include <vector>

#include "grading/source_file.hpp"

namespace gallows {

struct Work {
  std::vector<SourceFile> sources = {};
  /// What kept Gallows from a part of the upload, as whole messages.
  std::vector<std::string> obstacles = {};
  /// The names of the files that may hold a program, in a form that Gallows cannot run.
  std::vector<std::string> unread = {};
  /// The names of those that are empty, or text with no code.
  std::vector<std::string> other_files = {};
};

Work work_in(const Upload& upload, const Encoding& encoding);

/// A hash that is equal for all work that builds and runs alike. The name of a lone source plays no
/// part.
std::string hash_of(const Work& work);

}  // namespace gallows
