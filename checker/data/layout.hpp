// Test data as judges lay it out: the one way in for audit, validate, --tests and package.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/data/gather.hpp"
#include "checker/data/manifest.hpp"
#include "checker/data/stated_rules.hpp"

namespace gallows {

struct TestFiles {
  std::string name;
  DataFile input;
  std::vector<DataFile> answers = {};
  std::optional<DataFile> description = {};
  /// From its manifest, or its package.
  std::optional<Rules> rules = {};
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
  /// Those of the first manifest that has any.
  Groups groups = {};
  StatedLimits limits = {};

  /// Of each input and answer.
  std::vector<std::string> paths() const;

  /// Those given, over those that the data states. Throws Error if it states several.
  Rules rules(const GivenRules& given) const;
};

/// Pairs inputs with answers. `paths` are those that the files were gathered from.
DataSet sort_into_tests(Gathering gathering, const std::vector<std::string>& paths);

/// The same, from the disk. A path is a folder, an archive, or an input, whatever it is called;
/// but a pattern such as `data/*` brings answers and a manifest along, and those are seen as such.
inline DataSet find_tests(const std::vector<std::string>& paths, const Encoding& encoding = {}) {
  return sort_into_tests(gather(paths, encoding), paths);
}

}  // namespace gallows
