// The manifest of a suite's folder: how the suite was made, and which files are its own.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "reference/rules.hpp"

namespace gallows::cli {

inline constexpr std::string_view manifest_name = "manifest.json";

struct Manifest {
  std::string seed;
  Rules rules;
  /// The SHA-256 of each file, by its name.
  std::map<std::string, std::string> files;
};

std::string manifest_text(const Manifest& manifest);

/// Nothing if the folder has none, or one that is another tool's. Throws Error if it is damaged.
std::optional<Manifest> read_manifest(const std::filesystem::path& folder);

/// The options, over what the manifests beside these inputs say. Throws if they say different
/// things.
Rules rules_for(const Arguments& arguments, const std::vector<std::filesystem::path>& inputs);

}  // namespace gallows::cli
