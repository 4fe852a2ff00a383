// A user's source, as it is given to a compiler.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>

#include "sandbox/languages.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace gallows {

/// The source is at fault, not the machine.
class CompileError : public Error {
 public:
  CompileError(const std::string& summary, std::string compiler_output = "")
      : Error(summary), details(std::move(compiler_output)) {}

  std::string details;
};

inline constexpr std::size_t largest_source = std::size_t{4} << 20;

/// The text of some files, by their paths.
using Sources = std::map<std::string, std::string>;

struct Code {
  /// The user's name for the file, and the one that it is built under.
  std::string name;
  std::string built_name;
  std::string text;
  /// The headers, modules or classes that it may use. These paths, and `built_name`, start from
  /// the folder that it is built in.
  Sources neighbours = {};
  /// The neighbours to compile along with it, as far as it needs them. The likeliest come first.
  Words units = {};
  /// In Java, the class to run. If it is empty, the likeliest is chosen.
  std::string main_class = {};

  /// Of the file that it starts in, by its `built_name`, or of a neighbour.
  const std::string& text_of(const std::string& file) const {
    return file == built_name ? text : neighbours.at(file);
  }
};

/// A source with no neighbours.
Code code_of(std::string name, std::string text, const Language& language);

/// What was said of some files, with each name that is a key of `names` changed to its value.
std::string with_files_renamed(std::string_view text,
                               const std::map<std::string, std::string>& names);

/// With `with_neighbours`, it takes the headers or modules that the source names, and that they
/// name in turn, from its own folder or below. It takes none that is one of the `secrets`, or lies
/// in one that the source does not. Throws CompileError, or Error if it cannot be read.
Code read_code(const std::filesystem::path& file, const Language& language,
               const Encoding& encoding, bool with_neighbours, const Words& secrets);

}  // namespace gallows
