// From the sources of an upload to what a compiler is given.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "grading/work.hpp"
#include "sandbox/code.hpp"

namespace gallows {

/// A source that a program may start in.
struct Candidate {
  const SourceFile* source;
  /// Another imports it, or it was taken out of a text. It counts only if it does better.
  bool is_tentative;
};

/// The sources that have a `main` or are in Python, or else all the sources. The ones
/// that are not tentative come first, and among equals the later ones.
std::vector<Candidate> candidates_in(const Work& work);

struct Project {
  Code code;
  /// The source behind `code.name`, and behind each neighbour.
  std::map<std::string, const SourceFile*> sources;
};

/// The entry, with the other sources laid out so that the compiler or the interpreter can find
/// those that it needs. `left_out` may be null.
Project project_of(const Work& work, const SourceFile& entry, const Language& language,
                   const SourceFile* left_out);

/// The parts of a project for which the upload has another source that may do instead.
std::vector<const SourceFile*> replaceable_parts(const Work& work, const Project& project);

}  // namespace gallows
