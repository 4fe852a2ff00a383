#pragma once

#include <string>
#include <vector>

#include "checker/data/gathering.hpp"
#include "support/encoding.hpp"

namespace gallows {

/// The files on disk that a user's paths lead to: in folders, in archives, and beside those named.
Gathering gather(const std::vector<std::string>& paths, const Encoding& encoding);

}  // namespace gallows
