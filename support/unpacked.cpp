#include "support/unpacked.hpp"

#include <algorithm>
#include <array>

namespace gallows {
namespace {

namespace fs = std::filesystem;

void follow_link_to_folder(const Link& link, const Files& files, Unpacked& unpacked,
                           const std::function<void()>& count) {
  const std::string folder = link.target + '/';
  if (link.target == "." || link.path.starts_with(folder)) {
    unpacked.passed_over.push_back({link.path, "it leads back up"});
    return;
  }
  const auto is_inside = [&](auto file) {
    return file != files.end() && file->first.starts_with(folder);
  };
  auto file = files.lower_bound(folder);
  if (!is_inside(file))
    unpacked.unreadable.push_back({link.path, "it is a link to no file in the archive"});
  for (; is_inside(file); ++file) {
    count();
    unpacked.files[link.path + '/' + file->first.substr(folder.size())] = file->second;
  }
}

}  // namespace

bool has_archive_name(const fs::path& file) {
  const std::string extension = extension_of(file);
  constexpr std::array known{".zip", ".7z", ".rar", ".tar", ".tgz", ".tbz2", ".txz"};
  return std::ranges::count(known, extension) > 0 || extension_of(file.stem()) == ".tar";
}

std::string inner_path(const fs::path& path) {
  const std::string normal = path.relative_path().lexically_normal();
  return normal.substr(0, normal.find_last_not_of('/') + 1);
}

/// Links to files come first, so that a linked folder has them too. A link to a link is not
/// followed any further than that, so none can loop.
void follow_links(const std::vector<Link>& links, Unpacked& unpacked,
                  const std::function<void()>& count) {
  Files& files = unpacked.files;
  std::vector<Link> to_folders;
  for (const Link& link : links) {
    if (files.contains(link.target)) {
      files[link.path] = files.at(link.target);
    } else {
      to_folders.push_back(link);
    }
  }
  const Files before = files;
  for (const Link& link : to_folders) follow_link_to_folder(link, before, unpacked, count);
}

}  // namespace gallows
