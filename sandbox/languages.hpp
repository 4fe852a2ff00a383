#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/process.hpp"

namespace gallows {

/// How long a program takes to start, in the two forms that a search needs.
struct Pace {
  /// CPU time that is plenty for a small input.
  double ample_seconds = 0.1;
  /// How many such runs fit in half a minute or less.
  std::size_t affordable_runs = 1500;
};

/// How the files of one program refer to each other, and where it starts. A program in a language
/// that is like none of the first three is one file.
enum class Syntax : std::uint8_t { c, java, python, other };

/// How to build and run a program. In a command, the first word is a tool on the PATH, unless it
/// starts with {box}; {source} is the source file, {prelude} a header to put before it, {output}
/// the file to make, {main} that file or the main class, and {mib} the memory limit.
struct Language {
  std::string name;
  /// The first is the one that the source is given for its build.
  std::vector<std::string> extensions;
  Syntax syntax = Syntax::other;
  Words build;
  /// Flags to try in turn, until one builds. Judges differ, and a solution is written for one.
  std::vector<Words> dialects = {{}};
  Words sanitizer_flags = {};
  /// The flags that a checked build adds to the sanitizers'.
  Words checking_flags = {};
  /// Compiles {prelude} ahead, with the flags of `build` that it must share; empty if there is no
  /// gain.
  Words precompile = {};
  /// A program that any working compiler builds.
  std::string trivial_source = {};
  /// A command that names the compiler's release in its first line.
  Words version = {};
  Words run;
  /// What stderr holds when the runtime itself has run out of memory.
  std::string out_of_memory;
  /// Memory that the runtime may use on top of the limit.
  std::uint64_t runtime_mib = 0;
  Pace pace = {};
};

/// Nothing for an extension that is no language's.
const Language* language_for(std::string_view extension);

/// By its extension, in any case; null if that is no language's.
const Language* language_by_name(const std::filesystem::path& file);

/// For a message: "C, C++, Java or Python 3".
std::string language_names();

/// Whether a file that starts with these bytes is an ELF binary or a script.
bool starts_as_executable(std::string_view start);

/// For a file that is run as it is.
const Language& executable_language();

}  // namespace gallows
