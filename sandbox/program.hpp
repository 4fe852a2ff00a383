#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "sandbox/languages.hpp"
#include "sandbox/sandbox.hpp"
#include "support/error.hpp"

namespace gallows {

/// The source is at fault, not the machine.
class CompileError : public Error {
 public:
  CompileError(const std::string& summary, std::string compiler_output = "")
      : Error(summary), details(std::move(compiler_output)) {}

  std::string details;
};

/// A file, built once in a box of its own, to be run any number of times.
class Program {
 public:
  /// Throws CompileError, or Error if the file cannot be read or the machine cannot build it.
  Program(const Sandbox& sandbox, const std::filesystem::path& file, const Language& language,
          bool sanitize);

  const Language& language() const { return *language_; }

  /// Empty for an executable.
  const std::string& source() const { return source_; }

  /// What had to be assumed to run it, as a sentence; most often nothing.
  const std::string& note() const { return note_; }

  Execution run(const Blob& input, RunLimits limits) const;

 private:
  void build(const std::string& original_name);
  Execution compile(const Workspace& box, const std::string& source_name,
                    const Words& dialect) const;
  void require_fit_machine(const std::string& errors) const;
  void choose_main_class(const std::string& file_stem);

  const Sandbox* sandbox_;
  const Language* language_;
  bool sanitized_;
  Workspace box_;
  std::string source_;
  std::string source_name_;
  std::string main_class_;
  std::string note_;
};

/// The first line of what the language's compiler says of its release; nothing if it cannot be run.
std::string compiler_version(const Sandbox& sandbox, const Language& language);

}  // namespace gallows
