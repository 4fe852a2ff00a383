// Test data as judges lay it out: the one way in for audit, validate, --tests and package.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/json.hpp"
#include "task/data/gathering.hpp"
#include "task/test.hpp"

namespace gallows {

struct TestFiles {
  std::string name;
  DataFile input;
  std::vector<DataFile> answers = {};
  std::optional<DataFile> description = {};
  /// The task's own settings, as its manifest states them; null if it has no manifest.
  Json settings = {};
  /// The comment of the archive that holds it, where a package states those settings.
  std::string archive_comment = {};
  /// From its manifest, if that is scored. A test which it does not list is in its last group.
  std::optional<Group> group = {};
};

/// What a package allows each test.
struct StatedLimits {
  std::optional<double> seconds = {};
  std::optional<double> memory_mib = {};
};

/// Every file that the paths lead to is in one of these lists, or belongs to a test.
struct DataSet {
  std::vector<TestFiles> tests;
  std::vector<LeftOut> passed_over;
  /// Each reason is a whole message. The tests under a manifest that is here are left out.
  std::vector<LeftOut> unreadable;
  /// The groups of the first manifest that has any.
  Groups groups = {};
  StatedLimits limits = {};

  /// The path of each input and answer.
  std::vector<std::string> paths() const;
};

/// What a manifest says of the tests in its folder, and below it.
struct StatedTests {
  Json settings;
  Groups groups;
  /// The name of each file's group, by the name of the file.
  std::map<std::string, std::string> group_of;
};

/// Gives nothing for another tool's manifest, and throws Error for one that is damaged.
using ManifestReader = std::optional<StatedTests> (*)(const Stream& file);

/// Pairs inputs with answers. `paths` are those that the files were gathered from.
DataSet sort_into_tests(Gathering gathering, const std::vector<std::string>& paths,
                        ManifestReader read_manifest);

/// Whether the folders of some tests sort them into groups.
bool has_folders_of_groups(const std::vector<TestCase>& tests);

/// Gives each test a group: the folder that holds it, or else one of its own. The groups share 100
/// points, and a sample is in none of them.
Groups group_by_folder(std::vector<TestCase>& tests);

}  // namespace gallows
