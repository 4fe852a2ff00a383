// The tokens of a source, with their brackets paired.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/lexer.hpp"

namespace gallows {

/// Of tokens or of bytes. `end` is not a part of it.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool empty() const { return begin >= end; }
  std::size_t size() const { return empty() ? 0 : end - begin; }
  bool contains(std::size_t place) const { return begin <= place && place < end; }
  bool contains(Range other) const { return begin <= other.begin && other.end <= end; }
  friend auto operator<=>(Range, Range) = default;
};

using Spellings = std::initializer_list<std::string_view>;

bool is_among(std::string_view word, Spellings words);

/// `#define NAME 7`
struct NumberMacro {
  std::string_view name;
  Token value;
};

/// It leaves out comments and the preprocessor's lines. A token is named by its index, and one that
/// is not there is an empty symbol, so a caller may look to either side of any.
class CodeTokens {
 public:
  CodeTokens(std::string source, Syntax syntax);
  CodeTokens(const CodeTokens&) = delete;
  CodeTokens& operator=(const CodeTokens&) = delete;

  const std::string& source() const { return source_; }
  Syntax syntax() const { return syntax_; }
  bool is_python() const { return syntax_ == Syntax::python; }
  const std::vector<NumberMacro>& macros() const { return macros_; }

  std::size_t size() const { return tokens_.size(); }
  const Token& token(std::size_t at) const { return at < size() ? tokens_[at] : none_; }
  std::string_view word(std::size_t at) const { return token(at).text; }
  bool is(std::size_t at, Spellings words) const { return is_among(word(at), words); }
  bool is(std::size_t at, Token::Kind kind) const { return token(at).kind == kind; }
  /// A name that is no keyword of a statement or of an operator.
  bool is_name(std::size_t at) const;
  /// It follows `.`, `->` or `::`.
  bool is_member(std::size_t at) const { return is(at - 1, {".", "->", "::"}); }
  bool starts_line(std::size_t at) const;

  /// The other bracket of a pair, which may be that of a template's arguments; or else `at`.
  std::size_t partner(std::size_t at) const { return at < size() ? partners_[at] : at; }
  Range inside(std::size_t bracket) const { return {bracket + 1, partner(bracket)}; }
  /// The next token, or the one after the bracket that closes this one.
  std::size_t after(std::size_t at) const { return std::max(at, partner(at)) + 1; }

  /// These two pass over what is in brackets. If there is no such word, it gives the range's end.
  std::size_t find(Range range, Spellings words) const;
  std::vector<Range> split(Range range, Spellings separators) const;
  /// This looks in brackets too.
  bool has(Range range, Spellings words) const;

  /// Of one that starts here, such as `x`, `-1`, `(a + b)` or `s.at(i)[0]++`; `at` if none does.
  std::size_t end_of_operand(std::size_t at) const;
  /// Whether an operand ends just before this token, as one does before a binary operator.
  bool follows_operand(std::size_t at) const;

  Range bytes(Range tokens) const;
  std::string text(Range tokens) const;

 private:
  void read_tokens();
  void pair_brackets();
  void pair_angle_brackets();

  std::string source_;
  Syntax syntax_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> partners_;
  std::vector<NumberMacro> macros_;
  Token none_{Token::Kind::symbol, "", source_.size(), 0};
};

}  // namespace gallows
