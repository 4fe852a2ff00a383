// Java ties a file's name to its class, and a contestant may call the class anything.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gallows {

/// The name that the file must have: that of its public class, or else Main.
std::string java_file_stem(const std::string& source);

/// Where javac looks for its first class, or its public one: `a/util/Game.java`.
std::string java_path(const std::string& source);

std::vector<std::string> top_level_classes(const std::string& source);

struct MainClass {
  std::string name;
  /// The others that have a main method, if nothing but their order in the source chose this one.
  std::vector<std::string> rivals;
};

/// Among the classes of a source that is compiled into a folder, the one to run. If several have a
/// main method, it is the public class, or the one named like the user's file, or Main, or the
/// first in the source.
std::optional<MainClass> java_main_class(const std::filesystem::path& classes,
                                         const std::string& source, const std::string& file_stem);

}  // namespace gallows
