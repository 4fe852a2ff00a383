// Java ties a file's name to its class, and a contestant may call the class anything.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gallows {

/// The name that the file must have: that of its public class, or else Main.
std::string java_file_stem(const std::string& source);

/// Where javac looks for its first class, or its public one: `a/util/Game.java`.
std::string java_path(const std::string& source);

std::vector<std::string> top_level_classes(const std::string& source);

/// Of the classes of a source that is compiled into a folder, those that have a main method. First
/// come the public class, the one named like the user's file, and Main; then the rest, as in the
/// source.
std::vector<std::string> java_main_classes(const std::filesystem::path& classes,
                                           const std::string& source, const std::string& file_stem);

}  // namespace gallows
