// The two ways to build many mutants together.
#pragma once

#include "explain/mutants/mutants.hpp"

namespace gallows {

// schema.cpp, for C and C++

bool fits_in_a_schema(const SourceOutline& code, const Edit& edit);
std::unique_ptr<Mutants> build_schema(const Subject& subject, std::span<const Edit> edits,
                                      MutantBuild build);

// driver.cpp, for Java and Python

std::shared_ptr<const Program> build_driver(const Sandbox& sandbox, const Language& language,
                                            const Code& code);
std::unique_ptr<Mutants> build_for_driver(const Subject& subject, std::span<const Edit> edits,
                                          const Deadline& deadline);

}  // namespace gallows
