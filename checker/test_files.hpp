// Test data on disk, as judges lay it out.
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

/// The `.in` files below a folder. Throws Error if there are none.
std::vector<std::filesystem::path> find_inputs(const std::filesystem::path& folder);

/// Whether this is the answer or the description of an input.
bool is_beside_input(const std::filesystem::path& file);

/// The `.ans` and `.out` files beside an input.
std::vector<std::filesystem::path> answers_beside(const std::filesystem::path& input);

}  // namespace gallows
