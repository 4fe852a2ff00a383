#pragma once

#include <memory>
#include <optional>
#include <set>

#include "task/tape/tape.hpp"
#include "task/user/jury_program.hpp"

namespace gallows {

/// The recipe for a fresh input, by any text as its seed. A small number stands for itself in the
/// generator's arguments.
TapeRecipe recipe_for_seed(const std::string& seed);

/// A user's generator, built with a hook if it can be. Any number of threads may share it.
class UserGenerator {
 public:
  /// Builds it and tries it once. `{seed}` is filled in wherever it stands in `arguments`. Throws
  /// JuryError if it gives no input.
  UserGenerator(const Sandbox& sandbox, const JurySource& source, Words arguments);

  struct Made {
    Blob input;
    /// Empty unless it was asked for, and the hook saw the draws.
    Tape tape;
    double cpu_seconds;
  };

  enum class Record : std::uint8_t { nothing, tape };

  /// Throws JuryError if the generator fails.
  Made make(const TapeRecipe& recipe, Record record = Record::nothing) const;

  const JuryProgram& program() const { return *program_; }
  const Words& arguments() const { return arguments_; }

 private:
  Call call_for(const TapeRecipe& recipe) const;
  /// The different ones that a few seeds give; no more than two.
  std::set<std::string> trial_inputs() const;
  std::set<std::string> opened_files() const;
  void find_output();

  std::unique_ptr<JuryProgram> program_;
  Words arguments_;
  /// The file that it writes its input to; empty for stdout.
  std::string output_file_;
};

}  // namespace gallows
