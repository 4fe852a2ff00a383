// The tools of a build, run in the sandbox.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "sandbox/code.hpp"
#include "sandbox/sandbox.hpp"

namespace gallows {

inline constexpr RunLimits build_limits{
    .cpu_seconds = 20, .memory_bytes = std::uint64_t{1} << 30, .output_bytes = 64 << 20};

/// What a build makes. No file of a user's is given a name that starts like this one.
inline constexpr const char* program_name = "gallows-program";

enum class Checks : std::uint8_t {
  none,
  sanitizers,
  /// For explaining a failure: the sanitizers, checked containers, no optimisation, and every
  /// variable zero from the start. The source may have the marks of compiler.cpp's prelude.
  all,
};

/// <bits/stdc++.h>, compiled once for many programs. It is most of the work of compiling one.
class PrecompiledLibrary {
 public:
  /// If it cannot be compiled, programs are built without it.
  PrecompiledLibrary(const Sandbox& sandbox, const Language& language);

  /// Whether the header comes first, so that including it beforehand changes nothing.
  static bool suits(const Code& code);

  const std::filesystem::path& folder() const { return box_.path(); }

 private:
  Workspace box_;
};

struct BuildOptions {
  Checks checks = Checks::none;
  const PrecompiledLibrary* library = nullptr;
  /// For the compiler, after all of its usual ones.
  Words flags = {};
};

/// Works on the files of one program, in its box. A step that fails is returned. One that goes past
/// its limits throws CompileError, and too many steps throw Error.
class Compiler {
 public:
  /// Writes the code into the box.
  Compiler(const Sandbox& sandbox, const Code& code, const Workspace& box, BuildOptions options);

  const Workspace& box() const { return *box_; }

  /// Tries each dialect of the language. If none builds, the result is that of the first.
  Execution compile(const Language& language, const std::string& source, const std::string& output,
                    const Words& after_source = {});

  /// Has a C or C++ compiler only read a source, and returns all that it says, however long that
  /// is.
  std::string all_errors(Language language, const Words& dialect, const std::string& source);

  /// Links files that are compiled already, in the language's first dialect.
  Execution link(const Language& language, const std::string& object, const Words& after_object);

  /// Another tool of the language.
  Execution run(const Language& language, Words command);

  /// Throws Error if a failed build may not be the source's fault.
  void require_fit_machine(const Language& language, const std::string& errors) const;

 private:
  Execution run_build(const Language& language, const Words& dialect, const std::string& source,
                      const std::string& output, const Words& after_source);

  const Sandbox* sandbox_;
  const Workspace* box_;
  BuildOptions options_;
  double cpu_seconds_ = 0;
};

/// A command of the language, with its tool found and each {name} filled in.
Words expanded(const Sandbox& sandbox, const Language& language, Words command,
               const std::map<std::string, std::string>& values);

/// The first line of what the language's compiler says of its release; nothing if it cannot be run.
std::string compiler_version(const Sandbox& sandbox, const Language& language);

/// Builds the code in an empty box, and returns it without the neighbours that it does not use.
/// Throws CompileError, or Error if the machine is at fault.
Code build(const Sandbox& sandbox, const Language& language, Code code, const Workspace& box,
           const BuildOptions& options);

}  // namespace gallows
