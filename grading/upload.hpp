// What one person handed in at one time.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "support/blob.hpp"
#include "support/encoding.hpp"
#include "support/folders.hpp"

namespace gallows {

struct HandedFile {
  /// Where the teacher finds it, in the export.
  std::string path;
  /// Its path within the upload, by its author's names.
  std::string name;
  Blob bytes;
  /// Higher for a file that is known to have come later.
  std::size_t order = 0;
};

struct Upload {
  std::vector<HandedFile> files = {};
  /// Why a part of it could not be read, as whole messages.
  std::vector<std::string> obstacles = {};
  bool late = false;
  /// The names of what is hidden, or is not a file.
  std::vector<std::string> passed_over = {};
};

/// Leaves out what tools install or generate by the thousand, such as `venv`, `node_modules` and
/// `.idea`. A source is never hidden.
NameFilter upload_filter();

/// A file's name in small letters, without its folder, and without what Canvas, a browser or an
/// editor adds to it: `Game-1.H` and `game (2).h.txt` are both `game.h`.
std::string plain_file_name(const std::string& path);

/// Whether a file has this name, or had it before Canvas, a browser or an editor added to it.
bool is_copy_of(const std::string& path, const std::string& name);

/// With the files of each archive in its place. One that cannot be opened becomes an obstacle.
Upload with_archives_opened(Upload upload, const Encoding& encoding);

}  // namespace gallows
