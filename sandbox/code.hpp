// A user's source, as it is given to a compiler.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>

#include "sandbox/languages.hpp"
#include "support/error.hpp"

namespace gallows {

/// The source is at fault, not the machine.
class CompileError : public Error {
 public:
  CompileError(const std::string& summary, std::string compiler_output = "")
      : Error(summary), details(std::move(compiler_output)) {}

  std::string details;
};

struct Code {
  /// The user's name for the file, and the one that it is built under.
  std::string name;
  std::string built_name;
  std::string text;
  /// The headers or modules that go with it, by their paths from its folder.
  std::map<std::string, std::string> neighbours = {};
};

/// With `with_neighbours`, it takes the headers or modules that the source names, and that they
/// name in turn, from its own folder or below. Throws CompileError, or Error if it cannot be read.
Code read_code(const std::filesystem::path& file, const Language& language, bool with_neighbours);

}  // namespace gallows
