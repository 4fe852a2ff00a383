// What the page's worker gives the engine, and takes from it. ../src/engine.ts is the other side.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "support/blob.hpp"

namespace gallows::web {

/// The request is file 0, and the user's files follow. Reading one moves the progress bar.
Blob file_from_host(std::size_t index);

/// Adds to a file for the page. The one with no name is the reply.
void write_to_host(std::string_view name, std::string_view bytes);

std::string sha256_by_host(const Stream& bytes);

/// By the browser's regular expressions, since RE2 is not there. It gives the whole of the first
/// match at or after `from`, and then each group; or nothing.
std::vector<std::string_view> search_by_host(std::string_view text, std::size_t from,
                                             std::string_view pattern);

}  // namespace gallows::web
