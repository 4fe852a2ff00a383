// How each judge calls an input validator: on stdin, with arguments that are of no concern to it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/output/reply.hpp"
#include "reference/rules.hpp"
#include "support/source.hpp"

namespace gallows {

std::vector<std::string> validator_protocols();

Reply run_validator(std::string_view protocol, const Source& input, const Rules& rules);

/// The judge's signal that an input is not accepted.
Reply validator_failure(std::string_view protocol, const std::string& reason);

}  // namespace gallows
