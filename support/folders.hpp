#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gallows {

/// The files below a folder, with runs of digits in numeric order. Hidden files and folders, and
/// those that archivers and interpreters leave, are passed over. A subfolder that cannot be read
/// is an Error, unless there is a `locked` list to put it on.
std::vector<std::filesystem::path> files_below(
    const std::filesystem::path& folder, std::vector<std::filesystem::path>* locked = nullptr);

/// In small letters, with its dot.
std::string extension_of(const std::filesystem::path& file);

/// With its parents, unless it is there already.
void create_folder(const std::filesystem::path& folder);

}  // namespace gallows
