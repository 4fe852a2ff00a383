// A handed-in file, taken for the source that it is, whatever it is called.
#pragma once

#include <string>
#include <vector>

#include "grading/upload.hpp"
#include "sandbox/languages.hpp"

namespace gallows {

struct SourceFile {
  /// The path, the name and the order are those of the HandedFile that it came from.
  std::string path;
  std::string name;
  std::size_t order;
  std::string text;
  /// The languages to try, in turn, until one builds. There are none for a header.
  std::vector<const Language*> languages = {};
  /// It was taken out of a text, a page or a notebook, and may be no program at all.
  bool is_extracted = false;
  /// Its path in a build, which is safe on disk and in a command.
  std::string place = {};

  bool is_in(Syntax syntax) const {
    return !languages.empty() && languages.front()->syntax == syntax;
  }
};

/// Whether the name is that of a source, in a language that Gallows runs or in another.
bool has_source_name(const std::string& name);

/// Whether it has a `main` function, in a language that needs one.
bool has_main(const SourceFile& source);

/// None if it holds no code, and several if it is a notebook that writes files. Throws Error if it
/// is named as a source, but is too large or cannot be read.
std::vector<SourceFile> sources_in(const HandedFile& file, const Encoding& encoding);

}  // namespace gallows
