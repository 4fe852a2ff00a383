// What an archive holds, however it was opened.
#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "support/folders.hpp"
#include "support/zip.hpp"

namespace gallows {

/// Whether the name is that of a zip, a 7z, a rar, or a tar, compressed or not.
bool has_archive_name(const std::filesystem::path& file);

/// What an archive holds, by the paths inside it.
struct Unpacked {
  /// A link that is followed stands for the files that it leads to.
  Files files;
  /// At least those that are empty, or hold only litter.
  std::set<std::string> folders;
  /// What is hidden, or is neither a file nor a link that is followed.
  std::vector<LeftOut> passed_over;
  /// Links that lead to nothing in the archive, and the damaged or locked files of a zip.
  std::vector<LeftOut> unreadable;
};

/// With no `./` or `/` before it, and no `/` after.
std::string inner_path(const std::filesystem::path& path);

struct Link {
  std::string path;
  std::string target;
};

/// Puts the files that each link leads to in its place. `count` is called for each file that a link
/// to a folder adds.
void follow_links(const std::vector<Link>& links, Unpacked& unpacked,
                  const std::function<void()>& count);

}  // namespace gallows
