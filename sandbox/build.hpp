// Compiling, in the sandbox.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "sandbox/code.hpp"
#include "sandbox/sandbox.hpp"

namespace gallows {

inline constexpr RunLimits build_limits{
    .cpu_seconds = 20, .memory_bytes = std::uint64_t{1} << 30, .output_bytes = 64 << 20};

enum class Checks : std::uint8_t {
  none,
  sanitizers,
  /// For an investigation: the sanitizers, checked containers, no optimisation, and every variable
  /// zero from the start. The source may have the marks GALLOWS_UNSET and GALLOWS_GARBAGE.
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
};

/// Builds the code in an empty box. Throws CompileError, or Error if the machine is at fault.
void build(const Sandbox& sandbox, const Language& language, const Code& code, const Workspace& box,
           const BuildOptions& options);

/// A command of the language, with its tool found and each {name} filled in.
Words expanded(const Sandbox& sandbox, const Language& language, Words command,
               const std::map<std::string, std::string>& values);

/// The first line of what the language's compiler says of its release; nothing if it cannot be run.
std::string compiler_version(const Sandbox& sandbox, const Language& language);

}  // namespace gallows
