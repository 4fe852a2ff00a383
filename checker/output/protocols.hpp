// How each judge calls a checker or a validator, and what it wants back. docs/packages.md has the
// conventions and their sources.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/output/check.hpp"
#include "checker/output/validator_protocols.hpp"

namespace gallows {

std::vector<std::string> checker_protocols();

/// Judges the files that the judge's `arguments` name, and writes any feedback files. Whatever goes
/// wrong, the reply is one that this judge understands.
Reply run_checker(std::string_view protocol, const std::vector<std::string>& arguments,
                  const Stream& standard_input, const CheckOptions& options);

/// The judge's signal that the checker or the jury is at fault, not the contestant.
Reply checker_failure(std::string_view protocol, const std::string& reason);

}  // namespace gallows
