// How each judge calls an input validator: on stdin, and of its arguments only a group matters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/groups.hpp"
#include "reference/rules.hpp"
#include "support/stream.hpp"

namespace gallows {

/// What a program that a judge has called should print, and how it should end.
struct Reply {
  int exit_code = 0;
  std::string out = {};
  std::string err = {};
};

std::vector<std::string> validator_protocols();

/// The rule that `--group NAME` among a judge's arguments stands for. Null if there is none, since
/// a judge may have groups of its own.
const GroupRule* group_in(const std::vector<std::string>& arguments);

Reply run_validator(std::string_view protocol, const Stream& input, const Rules& rules,
                    const GroupRule* group);

/// The judge's signal that an input is not accepted.
Reply validator_failure(std::string_view protocol, const std::string& reason);

}  // namespace gallows
