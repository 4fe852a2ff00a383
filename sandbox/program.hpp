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
  /// Throws CompileError, or Error if the file cannot be read or a tool is missing.
  Program(const Sandbox& sandbox, const std::filesystem::path& file, const Language& language,
          bool sanitize);

  const Language& language() const { return *language_; }

  /// Empty for an executable.
  const std::string& source() const { return source_; }

  Execution run(std::string_view input, RunLimits limits) const;

 private:
  void build(const std::string& original_name);
  Words expand(Words command, std::uint64_t memory_bytes) const;

  const Sandbox* sandbox_;
  const Language* language_;
  bool sanitized_;
  Workspace box_;
  std::string source_;
  std::string source_name_;
  std::string main_class_;
};

}  // namespace gallows
