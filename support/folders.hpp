#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace gallows {

/// A file or a folder that was not used, and why not.
struct LeftOut {
  std::string path;
  std::string reason;
};

/// What lies below a folder. Each list is in natural order.
struct Listing {
  std::vector<std::filesystem::path> files;
  /// The folders that were read, the top one among them.
  std::vector<std::filesystem::path> folders;
  /// What is hidden, what is not a regular file, and links that were not followed.
  std::vector<LeftOut> passed_over;
  /// Folders that cannot be read, and links that lead nowhere.
  std::vector<LeftOut> unreadable;
};

enum class Links : std::uint8_t { follow, pass_over };

/// The most files that a folder or an archive may hold.
inline constexpr std::size_t max_listed_files = 100'000;

/// Whether this is the name of what archivers, interpreters and version control leave about. Nobody
/// needs to be told that it was left out.
bool is_litter(const std::string& name);

/// Whether the name starts with a dot. `. Name`, as Moodle writes someone with only one name, is
/// not hidden.
bool is_hidden(const std::string& name);

/// The names of the files and folders to leave out, with all that they hold.
struct NameFilter {
  /// What this accepts is left out in silence.
  bool (*litter)(const std::string& name) = is_litter;
  /// What this accepts is left out, and listed as passed over.
  bool (*hidden)(const std::string& name) = is_hidden;
};

/// Reads no folder twice, so links cannot make it loop. Throws Error past `max_listed_files`.
Listing list_files(const std::filesystem::path& folder, Links links, NameFilter filter = {});

/// Puts runs of digits in numeric order.
bool in_natural_order(const std::string& a, const std::string& b);

/// The file's extension in small letters, with its dot.
std::string extension_of(const std::filesystem::path& file);

/// Creates the folder and its parents, unless it is there already.
void create_folder(const std::filesystem::path& folder);

}  // namespace gallows
