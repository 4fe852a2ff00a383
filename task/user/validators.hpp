#pragma once

#include <list>
#include <optional>

#include "task/files/task_files.hpp"
#include "task/user/jury_program.hpp"

namespace gallows {

/// All of a task's input validators.
class Validators {
 public:
  Validators(const Sandbox& sandbox, const std::vector<ValidatorSource>& sources);

  /// Builds each, and tries it on a test that is legal. One of a package's that fails is dropped,
  /// and `warn` is told. If `are_needed` is false, only those that cost little are tried.
  void try_out(const TestCase* legal_test, bool are_needed, const Sink& warn);

  bool empty() const { return validators_.empty(); }

  /// Such as "the validator v.py ends with exit code 1"; nothing for a legal input.
  std::optional<std::string> objection_to(const Blob& input) const;

  /// Throws JuryError if one that the user has named objects to the test.
  void require_legal(const TestCase& test) const;

 private:
  struct Validator {
    JuryProgram program;
    std::vector<Words> argument_lists;

    Validator(const Sandbox& sandbox, const ValidatorSource& source)
        : program(sandbox, "validator", source.source), argument_lists(source.argument_lists) {}
    std::optional<std::string> objection_to(const Blob& input) const;
  };

  std::list<Validator> validators_;
};

}  // namespace gallows
