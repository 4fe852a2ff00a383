// The programs that a package carries, each as a single file.
#pragma once

#include <string>
#include <string_view>

#include "package/problem.hpp"
#include "support/zip.hpp"

namespace gallows {

std::string checker_source(const Problem& problem, std::string_view protocol);
std::string validator_source(const Problem& problem, std::string_view protocol);

/// In C++, Java and Python.
Files accepted_solutions(const Problem& problem);

/// A solution for some of each kind of fault, if the problem's checker rejects it on its tests.
Files wrong_solutions(const Problem& problem);

}  // namespace gallows
