// Follows a source's #include or import lines to the user's other files. The caller says where
// those are: beside the source on disk, or anywhere in an upload.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "sandbox/code.hpp"

namespace gallows {

struct Include {
  /// As it is written, between quotes or angle brackets.
  std::string name;
  bool is_quoted;
  /// How many bytes of its line it takes.
  std::size_t size;
};

/// Nothing unless the line is an #include of a file that could be the user's own.
std::optional<Include> include_on(std::string_view line);

/// The names in a Python source that may be those of modules or packages that it imports.
std::set<std::string> imported_names(const std::string& text);

struct Header {
  /// From the folder that the code is built in.
  std::string path;
  std::string text;
};

/// Gives the file that is meant by an #include in the file at `includer`, if there is one.
using HeaderFinder =
    std::function<std::optional<Header>(const std::string& includer, const Include& include)>;

/// Adds to the code's neighbours each header that a file includes, and those that they include.
/// Returns the file's text, with each #include mended that would not lead to its header.
std::string add_headers(Code& code, const std::string& path, std::string_view text,
                        const HeaderFinder& find);

/// Gives the Python files that any of these names may stand for.
using ModuleFinder = std::function<Sources(const std::set<std::string>& names)>;

/// Adds to the code's neighbours each module that a text may import, and those that they may. Which
/// of several modules of one name is meant is left to Python.
void add_modules(Code& code, const std::string& text, const ModuleFinder& find);

}  // namespace gallows
