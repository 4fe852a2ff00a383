// Java ties a file's name to its class, and a contestant may call the class anything.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace gallows {

/// The source as javac takes it: each byte that is not UTF-8, as in a GBK comment, becomes `_`.
std::string as_utf8(std::string_view source);

/// The name that the file must have: that of its public class, or else Main.
std::string java_file_stem(const std::string& source);

/// Among the classes compiled into a folder, one with a main method; `preferred` if it has one.
std::optional<std::string> java_main_class(const std::filesystem::path& classes,
                                           const std::string& preferred);

}  // namespace gallows
