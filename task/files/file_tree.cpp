#include "task/files/file_tree.hpp"

#include "support/archive.hpp"
#include "support/error.hpp"
#include "support/input_file.hpp"
#include "support/unicode.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// DOMjudge keeps a problem's time limit in a hidden file.
constexpr NameFilter all_but_hidden{
    .hidden = [](const std::string& name) { return is_hidden(name) && name != ".timelimit"; }};

std::string as_prefix(const std::string& folder) { return folder.empty() ? "" : folder + '/'; }

/// One group of tests may be a link to another, and counts in both places.
bool leads_to_another_folder(const fs::path& link) {
  std::error_code absent;
  if (is_hidden(link.filename()) || !fs::is_directory(link, absent)) return false;
  for (fs::path above = link.parent_path(); above.has_filename(); above = above.parent_path()) {
    if (fs::equivalent(above, link, absent)) return false;
  }
  return !(fs::canonical(link.parent_path()) / "")
              .string()
              .starts_with((fs::canonical(link) / "").string());
}

void add_folder(FileTree& tree, const fs::path& folder) {
  const fs::path top = fs::absolute(tree.name / "").lexically_normal();
  const auto inside = [&](const fs::path& path) {
    return fs::absolute(path).lexically_normal().lexically_relative(top).string();
  };
  const Listing listing = list_files(folder, Links::pass_over, all_but_hidden);
  for (const fs::path& file : listing.files) tree.files[inside(file)] = file_on_disk(file);
  for (const auto& [path, reason] : listing.unreadable)
    tree.unreadable.push_back({inside(path), reason});
  for (const auto& [path, reason] : listing.passed_over) {
    std::error_code absent;
    if (!fs::is_symlink(path, absent) || is_hidden(fs::path(path).filename())) continue;
    if (tree.files.size() > max_listed_files)
      throw Error(tree.name.string() + " has too many files");
    if (fs::is_regular_file(path, absent)) {
      tree.files[inside(path)] = file_on_disk(path);
    } else if (!fs::exists(path, absent)) {
      tree.unreadable.push_back({inside(path), "it is a broken link"});
    } else if (leads_to_another_folder(path)) {
      add_folder(tree, path);
    }
  }
}

}  // namespace

std::optional<Blob> FileTree::find(const std::string& path) const {
  if (const auto found = files.find(path); found != files.end()) return found->second;
  std::error_code absent;
  if (is_on_disk && fs::is_regular_file(name / path, absent)) return file_on_disk(name / path);
  return std::nullopt;
}

std::string FileTree::settings_in(const std::string& path) const {
  constexpr std::uint64_t most_bytes = 1 << 20;
  const auto found = files.find(path);
  if (found == files.end()) return "";
  if (found->second.size() > most_bytes) throw Error(shown(path) + " is longer than 1 MiB");
  return utf8_by_bom(found->second.text());
}

std::vector<std::string> FileTree::files_below(const std::string& folder) const {
  const std::string prefix = as_prefix(folder);
  std::vector<std::string> paths;
  for (auto file = files.lower_bound(prefix);
       file != files.end() && file->first.starts_with(prefix); ++file)
    paths.push_back(file->first);
  return paths;
}

std::vector<std::string> FileTree::entries_in(const std::string& folder) const {
  std::vector<std::string> entries;
  for (const std::string& path : files_below(folder)) {
    const std::string entry = path.substr(0, path.find('/', as_prefix(folder).size()));
    if (entries.empty() || entries.back() != entry) entries.push_back(entry);
  }
  return entries;
}

FileTree FileTree::subtree(const std::string& folder) const {
  const std::string prefix = as_prefix(folder);
  FileTree tree{.name = folder.empty() ? name : name / folder, .is_on_disk = is_on_disk};
  for (const std::string& path : files_below(folder))
    tree.files[path.substr(prefix.size())] = files.at(path);
  for (const auto& [path, reason] : unreadable) {
    if (path.starts_with(prefix)) tree.unreadable.push_back({path.substr(prefix.size()), reason});
  }
  return tree;
}

FileTree read_tree(const std::string& path, const Encoding& encoding) {
  FileTree tree{path};
  std::error_code absent;
  if (fs::is_directory(path, absent)) {
    add_folder(tree, path);
    return tree;
  }
  Unpacked archive =
      Unpacker{.filter = all_but_hidden, .encoding = encoding}.unpack(file_on_disk(path), path);
  return {path, std::move(archive.files), std::move(archive.unreadable), false};
}

FileTree tree_around(const fs::path& path) {
  FileTree tree{path.has_parent_path() ? path.parent_path() : "."};
  std::error_code absent;
  if (fs::is_directory(path, absent)) {
    add_folder(tree, path);
  } else {
    tree.files[path.filename()] = file_on_disk(path);
  }
  return tree;
}

}  // namespace gallows
