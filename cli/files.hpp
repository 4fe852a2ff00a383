// The files that the command line names, where `-` is stdin or stdout.
#pragma once

#include <string>
#include <vector>

#include "support/source.hpp"

namespace gallows::cli {

Source open_input(const std::string& path);

/// Throws if writing `output` would replace one of `inputs`.
void refuse_overwrite(const std::string& output, const std::vector<std::string>& inputs);

/// Throws if a report or a package would replace a solution or test data. That is what happens when
/// its name is forgotten, as in `--html *.cpp`.
void refuse_to_replace_work(const std::string& output);

}  // namespace gallows::cli
