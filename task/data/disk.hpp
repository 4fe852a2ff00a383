// The tests that a user's paths lead to: in folders, in archives, and beside the files that are
// named.
#pragma once

#include <string>
#include <vector>

#include "support/encoding.hpp"
#include "task/data/layout.hpp"

namespace gallows {

Gathering gather(const std::vector<std::string>& paths, const Encoding& encoding);

/// A path is a folder, an archive, or an input, whatever it is called. A pattern such as `data/*`
/// brings answers and a manifest along, and those are seen as such.
DataSet find_tests(const std::vector<std::string>& paths, const Encoding& encoding,
                   ManifestReader read_manifest);

/// As `find_tests`. If the paths lead to a package, it also reads its limits, and says nothing of
/// its statement, its programs and its settings. Throws Error if the settings are damaged.
DataSet find_tests_and_limits(const std::vector<std::string>& paths, const Encoding& encoding,
                              ManifestReader read_manifest);

}  // namespace gallows
