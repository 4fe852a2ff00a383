// The source of one of a task's own programs, which is a file or a folder.
#pragma once

#include <map>
#include <string>

#include "sandbox/code.hpp"
#include "task/files/file_tree.hpp"

namespace gallows {

struct JurySource {
  /// As messages give it. For an executable, it is where that lies.
  std::string path;
  /// If there is none, `obstacle` says why Gallows cannot run it.
  const Language* language = nullptr;
  Code code = {};
  std::string obstacle = {};
  /// The user named it. Such a program must work, where one of a package's may be done without.
  bool is_typed = false;
};

/// What a package's `{{name}}` stands for, by name.
using Constants = std::map<std::string, std::string>;

std::string with_constants(std::string text, const Constants& constants);

/// It takes the headers and modules that the program names, wherever links or `..` lead.
JurySource read_jury_source(const FileTree& tree, const std::string& path, const Encoding& encoding,
                            const Constants& constants = {});

/// A program that the user names, which may also be an executable. Throws Error if it cannot be
/// used.
JurySource typed_jury_source(const std::string& path, const Encoding& encoding);

}  // namespace gallows
