// The files that the command line names, where `-` is stdin or stdout.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/source.hpp"

namespace gallows::cli {

Source open_input(const std::string& path);

/// What a command is about to write.
enum class Content : std::uint8_t { test_data, report };

/// Throws if writing `output` would lose one of `inputs` or, for a report, a solution or test data.
/// That is what happens when a name is forgotten, as in `--html *.cpp`.
void refuse_to_lose_work(const std::string& output, Content content,
                         const std::vector<std::string>& inputs);

}  // namespace gallows::cli
