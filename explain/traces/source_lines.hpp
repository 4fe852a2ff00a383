#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/code.hpp"
#include "task/cause.hpp"

namespace gallows {

/// A program's source, for finding the line to point at. No cause is ever read from it alone.
class SourceLines {
 public:
  explicit SourceLines(const Code& code);

  const std::string& name() const { return name_; }
  const std::string& built_name() const { return built_name_; }
  bool is_python() const { return built_name_.ends_with(".py"); }
  bool is_java() const { return built_name_.ends_with(".java"); }

  /// A pattern for the path of this file, or of any header or module that goes with it.
  std::string own_files() const;

  /// The header or module with such a path, or else this file.
  const SourceLines& file(const std::string& path) const;

  /// Without comments. Lines count from 1, and one that is not there is empty.
  std::string_view line(std::size_t number) const;

  /// The first line after `after` in which the pattern is found; 0 if there is none.
  std::size_t find(const std::string& pattern, std::size_t after = 0) const;

  /// The line that a trace gives, which a program can forge; 0 if the source is at hand, and has no
  /// such line.
  std::size_t number_of(const std::string& digits) const;

  /// `file.c:9`, or "It" if the line is 0: the subject of a sentence about that place.
  std::string subject(std::size_t line) const;

  /// A cause that points at a line, unless that is 0.
  Cause cause(CauseKind kind, std::size_t line, std::string message) const;

 private:
  std::string name_;
  std::string built_name_;
  std::vector<std::string> lines_;
  std::vector<SourceLines> neighbours_;
};

}  // namespace gallows
