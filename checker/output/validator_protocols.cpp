#include "checker/output/validator_protocols.hpp"

#include "reference/validator.hpp"

namespace gallows {

std::vector<std::string> validator_protocols() { return {"testlib", "kattis"}; }

const GroupRule* group_in(const std::vector<std::string>& arguments) {
  constexpr std::string_view joined = "--group=";
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view word = arguments[i];
    if (word == "--group" && i + 1 < arguments.size()) return group_rule_named(arguments[i + 1]);
    if (word.substr(0, joined.size()) == joined)
      return group_rule_named(word.substr(joined.size()));
  }
  return nullptr;
}

Reply run_validator(std::string_view protocol, const Stream& input, const Rules& rules,
                    const GroupRule* group) {
  try {
    const Validation result = validate_in_group(input, rules, group);
    if (result.legal()) return {protocol == "kattis" ? 42 : 0};
    return validator_failure(protocol, describe(result.flaws.front(), input.name));
  } catch (const Error& error) {
    return validator_failure(protocol, error.what());
  }
}

Reply validator_failure(std::string_view protocol, const std::string& reason) {
  return protocol == "kattis" ? Reply{43, "", reason + '\n'}
                              : Reply{3, "", "FAIL " + reason + '\n'};
}

}  // namespace gallows
