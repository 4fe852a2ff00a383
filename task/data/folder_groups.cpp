// Groups of tests, by the folders that hold them.
#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "task/data/layout.hpp"

namespace gallows {
namespace {

namespace fs = std::filesystem;

/// A folder such as `in` is half of a pair, and no group.
fs::path folder_of(const TestCase& test) {
  fs::path folder;
  for (const fs::path& part : fs::path(test.name).parent_path()) {
    if (role_of_folder(part) == Role::other) folder /= part;
  }
  return folder;
}

/// For each test that is scored, by its index: its folder, below the one that holds them all.
std::map<std::size_t, fs::path> folders_of(const std::vector<TestCase>& tests) {
  const bool all_are_samples = std::ranges::all_of(tests, is_called_sample);
  std::map<std::size_t, fs::path> folders;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (all_are_samples || !is_called_sample(tests[i])) folders[i] = folder_of(tests[i]);
  }
  fs::path shared = folders.begin()->second;
  for (const auto& [index, folder] : folders) {
    while (std::ranges::mismatch(shared, folder).in1 != shared.end()) shared = shared.parent_path();
  }
  for (auto& [index, folder] : folders)
    folder = folder == shared ? fs::path() : folder.lexically_relative(shared);
  return folders;
}

}  // namespace

bool has_folders_of_groups(const std::vector<TestCase>& tests) {
  return std::ranges::any_of(folders_of(tests),
                             [](const auto& each) { return !each.second.empty(); });
}

Groups group_by_folder(std::vector<TestCase>& tests) {
  Groups groups;
  std::set<std::string> names;
  for (const auto& [index, folder] : folders_of(tests)) {
    TestCase& test = tests[index];
    test.group = folder.empty() ? test.name : folder.string();
    if (names.insert(test.group).second) groups.push_back({test.group, 0});
  }
  // No judge takes a fraction of a point, or a group that is worth none.
  const std::size_t total = std::max<std::size_t>(100, groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i)
    groups[i].points = static_cast<int>((total + i) / groups.size());
  return groups;
}

}  // namespace gallows
