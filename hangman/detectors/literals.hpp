#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sandbox/code.hpp"

namespace gallows {

/// Something that a source spells out, and that an input could hold: small letters, or the digits
/// of a number that a round could have.
struct Literal {
  std::string text;
  /// The user's name for the file.
  std::string file;
  std::size_t line;
};

/// From strings, characters and numbers, in the source and its neighbours. The characters of one
/// line also make a word together. The text of the answer and of formats is left out.
std::vector<Literal> literals_in(const Code& code);

}  // namespace gallows
