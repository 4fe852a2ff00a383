// Test data on disk, as judges lay it out.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gallows {

/// The `.in` files below a folder. Throws Error if there are none.
std::vector<std::filesystem::path> find_inputs(const std::filesystem::path& folder);

/// Whether this is the answer or the description of an input.
bool is_beside_input(const std::filesystem::path& file);

/// The `.ans` and `.out` files beside an input.
std::vector<std::filesystem::path> answers_beside(const std::filesystem::path& input);

}  // namespace gallows
