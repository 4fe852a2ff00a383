// How each judge calls an input validator: on stdin, and of its arguments only a group matters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/output/reply.hpp"
#include "reference/groups.hpp"
#include "reference/rules.hpp"
#include "support/stream.hpp"

namespace gallows {

std::vector<std::string> validator_protocols();

/// The rule that `--group NAME` among a judge's arguments stands for. Null if there is none, since
/// a judge may have groups of its own.
const GroupRule* group_in(const std::vector<std::string>& arguments);

Reply run_validator(std::string_view protocol, const Stream& input, const Rules& rules,
                    const GroupRule* group);

/// The judge's signal that an input is not accepted.
Reply validator_failure(std::string_view protocol, const std::string& reason);

}  // namespace gallows
