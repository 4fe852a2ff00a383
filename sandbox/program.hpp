#pragma once

#include <filesystem>
#include <string>

#include "sandbox/compiler.hpp"
#include "sandbox/experiment.hpp"

namespace gallows {

/// What a program is given besides its input.
struct Call {
  Words arguments = {};
  std::vector<GivenFile> files = {};
};

/// A program, built once in a box of its own, to be run any number of times.
class Program {
 public:
  /// Throws CompileError, or Error if the machine cannot build it.
  Program(const Sandbox& sandbox, const Language& language, Code code, const BuildOptions& options);

  /// A file that is run as it is.
  Program(const Sandbox& sandbox, const std::filesystem::path& executable);

  const Sandbox& sandbox() const { return *sandbox_; }
  const Language& language() const { return *language_; }

  /// With only the neighbours that it uses, and its main class. Its text is empty for an
  /// executable.
  const Code& code() const { return code_; }

  /// What had to be assumed to run it, as a sentence; most often nothing.
  std::string note() const;

  /// The Java classes that might have been run instead.
  const Words& other_mains() const { return other_mains_; }

  Execution run(const Blob& input, RunLimits limits, const Experiment& experiment = {},
                const Call& call = {}) const;

 private:
  void choose_main_class();
  Words command_for(const RunLimits& limits, const Experiment& experiment) const;

  const Sandbox* sandbox_;
  const Language* language_;
  Code code_;
  Checks checks_ = Checks::none;
  Workspace box_;
  /// The file or the class that is run.
  std::string main_ = program_name;
  Words other_mains_;
  mutable IdleSupervisors idle_;
};

}  // namespace gallows
