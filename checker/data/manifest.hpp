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

namespace gallows {

inline constexpr std::string_view manifest_name = "manifest.json";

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

/// For those who read the tests beside it. It also throws Error if they are an unfinished suite.
std::optional<Manifest> read_finished_manifest(const Stream& file);

/// Those of the manifest beside an input, if there is one.
std::optional<Rules> rules_beside(const std::string& input_path);

}  // namespace gallows
