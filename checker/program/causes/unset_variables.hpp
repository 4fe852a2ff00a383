// The local variables of a C or C++ source that are declared with no value. Each is given a mark,
// by which a run can fill it with garbage.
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
};

struct MarkedSource {
  /// Its lines keep their numbers.
  std::string text;
  /// A mark's number is the variable's index here.
  std::vector<UnsetVariable> variables;
};

/// It knows the built-in types, and no more of the grammar than a declaration. If it goes wrong,
/// the result does not compile, and the source is used as it was.
MarkedSource mark_unset_variables(std::string_view source);

}  // namespace gallows
