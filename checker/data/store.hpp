// Writes test data into a folder: a whole suite, or one input that a program failed.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "checker/data/manifest.hpp"
#include "generator/suite/suite.hpp"
#include "support/descriptor.hpp"

namespace gallows {

/// A folder that a suite is to be written into. Many files cannot change in one step, so the
/// manifest says "unfinished" from before the first rename until after the last. Whenever a run is
/// killed, the folder is one whole suite or says that it is not, and the next run mends it.
class SuiteFolder {
 public:
  /// Creates it if need be, and waits until no other run is writing to it.
  explicit SuiteFolder(std::filesystem::path path);

  /// The manifest of the suite which is there now.
  const std::optional<Manifest>& manifest() const { return old_; }

  /// A file is the old suite's only while it is unchanged. If any other is in the way, this throws
  /// Error, and changes nothing, unless it is told to `force` its way.
  void replace(const std::vector<TestCase>& tests, const std::string& seed, const Rules& rules,
               const Groups& groups, bool force);

 private:
  bool belongs_to(const Manifest& manifest, const std::string& name) const;
  void require_way_is_clear(const Manifest& manifest) const;
  void sync() const;

  std::filesystem::path path_;
  /// Locked for as long as it is open.
  Descriptor folder_;
  std::optional<Manifest> old_;
};

/// Keeps an input that a program failed, with its answer, and returns its path. The name comes from
/// the command and the contents, so a file of that name is this case, and stays as it is. Other
/// rules than the usual are kept in a manifest.
std::filesystem::path save_case(const std::filesystem::path& folder, const std::string& command,
                                const TestCase& failing, const Rules& rules);

}  // namespace gallows
