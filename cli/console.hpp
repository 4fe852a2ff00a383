// Stdout is for results; stderr for warnings, errors and progress.
#pragma once

#include <cstdint>
#include <string_view>

#include "reference/flaws.hpp"

namespace gallows::cli {

void print(std::string_view text);
void print_error(std::string_view message);
void print_warning(std::string_view message);

/// Warns of the flaws that were read past on a guess.
void warn_of(const Flaws& flaws, std::string_view file);

/// Whether stdout is a terminal whose user wants colour.
bool use_colour();

}  // namespace gallows::cli
