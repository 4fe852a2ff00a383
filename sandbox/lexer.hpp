// The one lexer of users' sources: C, C++, Java and Python.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "sandbox/languages.hpp"

namespace gallows {

struct Token {
  /// A character literal counts as a string, and a keyword as a name.
  enum class Kind : std::uint8_t { name, number, string, comment, symbol };

  Kind kind;
  /// A view of the source. A string has its quotes, and any prefix such as `f` or `u8`.
  std::string_view text;
  /// Where it starts: the byte, from 0, and the line, from 1.
  std::size_t offset;
  std::size_t line;
  /// What a string holds, with its escapes as they are written.
  std::string_view contents = {};
};

/// Takes any bytes. Each byte that is not blank is in just one token, and a symbol is the longest
/// operator that fits. A string that is not closed ends with its line, or else with the source.
void for_each_token(std::string_view source, Syntax syntax,
                    const std::function<void(const Token&)>& visit);

enum class Blank : std::uint8_t { comments, comments_and_strings };

/// The source with a space for each byte of its comments and, if asked, of what its strings hold.
/// Line ends stay.
std::string blanked(std::string_view source, Syntax syntax, Blank what);

/// By the ending of a name under which a source is built.
Syntax syntax_of_file(std::string_view name);

}  // namespace gallows
