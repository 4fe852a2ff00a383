// Edits that make a C or C++ source fit for a checked build.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gallows {

struct UnsetVariable {
  std::string name;
  std::size_t line;
  bool is_array;
  bool is_member;
};

struct MarkedSource {
  /// Its lines keep their numbers.
  std::string text;
  /// A mark's number is the variable's index here.
  std::vector<UnsetVariable> variables;
};

/// Marks each local variable, and each member, that is declared with no value, so that a run can
/// fill it with garbage. It knows the built-in types. If it goes wrong, the result does not
/// compile, and the source is used as it was.
MarkedSource mark_unset_variables(std::string_view source);

/// ASan takes `%200s` to write 201 bytes, whatever is read. A width that no line reaches changes
/// nothing else, so it can go. If `longest_line` is 0, which is unknown, every width stays.
std::string without_idle_widths(std::string source, std::size_t longest_line);

}  // namespace gallows
