#include "task/user/validators.hpp"

#include <fmt/format.h>

namespace gallows {

Validators::Validators(const Sandbox& sandbox, const std::vector<ValidatorSource>& sources) {
  for (const ValidatorSource& source : sources) validators_.emplace_back(sandbox, source);
}

std::optional<std::string> Validators::Validator::objection_to(const Blob& input) const {
  constexpr double most_seconds = 60;
  std::optional<std::string> first;
  for (const Words& arguments : argument_lists) {
    const Execution execution = program.run(input, most_seconds, {arguments});
    if (execution.usage.exceeded != Exceeded::nothing)
      throw JuryError(program.title() + ' ' + program.mishap(execution));
    if (execution.succeeded() || execution.usage.exit_code == 42) return std::nullopt;
    if (!first) first = program.title() + ' ' + program.mishap(execution);
  }
  return first;
}

void Validators::try_out(const TestCase* legal_test, bool are_needed, const Sink& warn) {
  std::erase_if(validators_, [&](const Validator& validator) {
    const JurySource& source = validator.program.source();
    if (source.is_typed) validator.program.program();
    if (source.is_typed || (!are_needed && source.language->syntax != Syntax::python)) return false;
    try {
      validator.program.program();
      const auto objection =
          legal_test != nullptr ? validator.objection_to(legal_test->input) : std::nullopt;
      if (objection)
        throw JuryError(
            fmt::format("on the package's own test {}, {}", legal_test->name, *objection));
      return false;
    } catch (const JuryError& error) {
      warn(fmt::format("{} is not used: {}", source.path, error.what()));
      return true;
    }
  });
}

std::optional<std::string> Validators::objection_to(const Blob& input) const {
  for (const Validator& validator : validators_) {
    if (auto objection = validator.objection_to(input)) return objection;
  }
  return std::nullopt;
}

void Validators::require_legal(const TestCase& test) const {
  for (const Validator& validator : validators_) {
    if (!validator.program.source().is_typed) continue;
    if (const auto objection = validator.objection_to(test.input))
      throw JuryError(fmt::format("the test {} is not legal: {}", test.name, *objection));
  }
}

}  // namespace gallows
