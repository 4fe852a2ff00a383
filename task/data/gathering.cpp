#include "task/data/gathering.hpp"

#include <algorithm>

namespace gallows {
namespace {

namespace fs = std::filesystem;

std::string test_name_of(const Naming& naming, const fs::path& inner_path) {
  return naming.stem.empty() ? inner_path
                             : inner_path.parent_path() / fs::path(naming.stem).filename();
}

}  // namespace

void Gathering::add_file(DataFile file, Origin origin, const fs::path& full, const fs::path& top) {
  const Naming naming = naming_of(top.parent_path(), full.lexically_relative(top.parent_path()));
  files.push_back({std::move(file), naming, origin,
                   test_name_of(naming, full.lexically_relative(top)), path_index});
}

void Gathering::add_archive(const std::string& name, const fs::path& full, const Unpacked& archive,
                            const std::string& comment) {
  zip_comment = comment;
  std::vector<std::string> paths;
  for (const auto& [path, contents] : archive.files) paths.push_back(path);
  std::ranges::sort(paths, in_natural_order);
  for (const std::string& path : paths) {
    const std::string shown = name + '/' + path;
    const auto open = [shown, contents = archive.files.at(path)] { return contents.open(shown); };
    const Naming naming = naming_of(full, path);
    files.push_back(
        {{shown, open}, naming, Origin::found, test_name_of(naming, path), path_index, comment});
  }
  add_left_out(name + '/', archive.passed_over, archive.unreadable);
}

void Gathering::add_left_out(const std::string& prefix, const std::vector<LeftOut>& unused,
                             const std::vector<LeftOut>& unread) {
  for (const auto& [path, reason] : unused) passed_over.push_back({prefix + path, reason});
  for (const auto& [path, reason] : unread)
    unreadable.push_back({prefix + path, "cannot read " + prefix + path + ": " + reason});
}

}  // namespace gallows
