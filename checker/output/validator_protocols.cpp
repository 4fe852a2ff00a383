#include "checker/output/validator_protocols.hpp"

#include "reference/validator.hpp"

namespace gallows {

std::vector<std::string> validator_protocols() { return {"testlib", "kattis"}; }

Reply run_validator(std::string_view protocol, const Source& input, const Rules& rules) {
  try {
    const Validation result = validate(input, rules);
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
