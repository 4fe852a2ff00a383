#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gallows {

/// Files that gallows_embed, in cmake/targets.cmake, has compiled into the binary.
struct EmbeddedFiles {
  std::map<std::string_view, std::string_view> by_path;

  bool has(std::string_view path) const { return by_path.contains(path); }

  std::string_view text(std::string_view path) const {
    if (has(path)) return by_path.at(path);
    throw std::logic_error(std::string(path) + " is missing from gallows_embed in CMakeLists.txt");
  }
};

}  // namespace gallows
