// The programs that a package carries, each as a single file.
#pragma once

#include <string>
#include <string_view>

#include "package/problem.hpp"
#include "support/zip.hpp"

namespace gallows {

/// `judge` is the end of the name of a programs/checker_….cpp.
std::string checker_source(const Problem& problem, std::string_view judge);
std::string validator_source(const Problem& problem, std::string_view protocol);

/// In C++, Java and Python.
Files accepted_solutions(const Problem& problem);

struct WrongSolution {
  std::string file;
  std::string source;
  bool passes_a_group;
};

/// A solution for some of each kind of fault, if the problem's checker rejects it on one of these
/// groups of tests.
std::vector<WrongSolution> wrong_solutions(const Problem& problem,
                                           const std::vector<std::vector<TestCase>>& groups);

}  // namespace gallows
