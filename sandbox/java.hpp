// Java ties a file's name to its class, and a contestant may call the class anything.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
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

enum class MainMethod : std::uint8_t {
  none,
  /// From Java 25 on, it need not be public or static, or take arguments.
  short_form,
  /// `public static void main(String[])`.
  full_form,
};

/// The one that a compiled Java class has of its own. A class that only calls another's has the
/// same words in it, so the file is read as chapter 4 of the Java Virtual Machine Specification
/// lays it out. Throws Error if it is cut short.
MainMethod main_method_in(std::string_view class_file);

}  // namespace gallows
