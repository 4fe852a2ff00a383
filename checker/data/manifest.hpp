// The manifest of a suite's folder: how the suite was made, and which files are its own.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "generator/suite/scoring.hpp"
#include "generator/suite/suite.hpp"
#include "reference/rules.hpp"
#include "support/stream.hpp"
#include "task/data/layout.hpp"

namespace gallows {

struct Manifest {
  std::string seed;
  Rules rules;
  /// The name and the SHA-256 of each file.
  std::set<std::pair<std::string, std::string>> files = {};
  /// The folder is being changed from one suite to another, and the files of both are listed.
  bool unfinished = false;
  /// None unless it is scored.
  Groups groups = {};
  /// By the name of a file.
  std::map<std::string, std::string> group_of = {};
};

struct SuiteFiles {
  /// By their names. The manifest is not among them.
  std::map<std::string, Blob> files;
  Manifest manifest;
};

SuiteFiles files_of_suite(const std::vector<TestCase>& tests, const std::string& seed,
                          const Rules& rules, const Groups& groups,
                          std::string (*sha256)(const Stream&));

std::string manifest_text(const Manifest& manifest);

/// Nothing if it is another tool's. Throws Error, naming it, if it cannot be read or is damaged.
std::optional<Manifest> read_manifest(const Stream& file);

/// Reads a manifest for the sake of the tests beside it. It throws Error for an unfinished suite
/// too.
std::optional<StatedTests> read_stated_tests(const Stream& file);

/// The rules of the manifest beside an input, if there is one.
std::optional<Rules> rules_beside(const std::string& input_path);

}  // namespace gallows
