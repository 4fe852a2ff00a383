#include "sandbox/lexer.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "support/text.hpp"

namespace gallows {
namespace {

bool is_in_a_name(char byte) {
  return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

class Lexer {
 public:
  Lexer(std::string_view source, Syntax syntax) : source_(source), syntax_(syntax) {}

  void run(const std::function<void(const Token&)>& visit) && {
    for (std::size_t line = 1; at_ < source_.size();) {
      const std::size_t start = at_;
      if (is_blank(source_[at_])) {
        ++at_;
      } else {
        contents_ = {};
        const Token::Kind kind = take_token();
        at_ = std::min(at_, source_.size());
        visit({kind, source_.substr(start, at_ - start), start, line, contents_});
      }
      line +=
          static_cast<std::size_t>(std::ranges::count(source_.substr(start, at_ - start), '\n'));
    }
  }

 private:
  std::string_view rest() const { return source_.substr(std::min(at_, source_.size())); }
  char peek(std::size_t ahead = 0) const { return ahead < rest().size() ? rest()[ahead] : '\0'; }
  bool is_at_quote() const { return peek() == '"' || peek() == '\''; }

  Token::Kind take_token() {
    if (take_comment()) return Token::Kind::comment;
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) {
      take_number();
      return Token::Kind::number;
    }
    const std::size_t start = at_;
    while (is_in_a_name(peek())) ++at_;
    const std::string_view name = source_.substr(start, at_ - start);
    if (is_at_quote() && is_string_prefix(name)) {
      take_string(name);
      return Token::Kind::string;
    }
    if (!name.empty()) return Token::Kind::name;
    take_symbol();
    return Token::Kind::symbol;
  }

  bool take_comment() {
    if (syntax_ != Syntax::python && rest().starts_with("/*")) {
      at_ = std::min(source_.find("*/", at_ + 2), source_.size()) + 2;
      return true;
    }
    if (!rest().starts_with(syntax_ == Syntax::python ? "#" : "//")) return false;
    for (;; ++at_) {
      at_ = std::min(source_.find('\n', at_), source_.size());
      // In C, a backslash joins the next line to this one.
      const bool goes_on =
          syntax_ == Syntax::c && trim_end(source_.substr(0, at_), " \t\r").ends_with('\\');
      if (!goes_on || at_ == source_.size()) return true;
    }
  }

  /// Such as `0x1F`, `1e-9`, `1'000` or `10L`.
  void take_number() {
    const bool is_hexadecimal = to_lower(peek(1)) == 'x';
    for (char last = source_[at_++];; last = source_[at_++]) {
      const bool is_sign =
          (peek() == '+' || peek() == '-') && to_lower(last) == (is_hexadecimal ? 'p' : 'e');
      const bool is_separator = peek() == '\'' && syntax_ == Syntax::c && is_in_a_name(peek(1));
      if (!is_in_a_name(peek()) && peek() != '.' && !is_sign && !is_separator) return;
    }
  }

  bool is_string_prefix(std::string_view name) const {
    if (syntax_ == Syntax::python)
      return name.size() <= 2 && name.find_first_not_of("bfruBFRU") == std::string_view::npos;
    constexpr std::array<std::string_view, 9> prefixes{"L",  "u",  "U",  "u8", "R",
                                                       "LR", "uR", "UR", "u8R"};
    return name.empty() || (syntax_ == Syntax::c && std::ranges::count(prefixes, name) > 0);
  }

  void take_string(std::string_view prefix) {
    constexpr std::size_t longest_raw_opening = 18;
    const std::size_t bracket = rest().substr(0, longest_raw_opening).find('(');
    const bool is_raw = syntax_ == Syntax::c && prefix.ends_with('R') && peek() == '"' &&
                        bracket != std::string_view::npos;
    const bool is_triple =
        (syntax_ == Syntax::python || (syntax_ == Syntax::java && peek() == '"')) &&
        peek(1) == peek() && peek(2) == peek();
    std::string close(is_triple ? 3 : 1, peek());
    if (is_raw) close = ')' + std::string(rest().substr(1, bracket - 1)) + '"';
    at_ += is_raw ? bracket + 1 : close.size();
    const std::size_t start = at_;
    while (!rest().empty() && !rest().starts_with(close) && (is_raw || is_triple || peek() != '\n'))
      at_ += !is_raw && peek() == '\\' ? 2 : 1;
    contents_ = source_.substr(start, at_ - start);
    if (rest().starts_with(close)) at_ += close.size();
  }

  void take_symbol() {
    using Symbols = std::vector<std::string_view>;
    static const Symbols shared{"<<=", ">>=", "...", "<<", ">>", "<=", ">=", "==", "!=",
                                "+=",  "-=",  "*=",  "/=", "%=", "&=", "|=", "^=", "->"};
    static const Symbols python{"**=", "//=", "**", "//", ":="};
    static const Symbols java{">>>=", ">>>", "++", "--", "&&", "||", "::"};
    static const Symbols c{"<=>", "++", "--", "&&", "||", "::"};
    const Symbols& like_c = syntax_ == Syntax::java ? java : c;
    std::size_t longest = 1;
    for (const Symbols* symbols : {&shared, syntax_ == Syntax::python ? &python : &like_c}) {
      for (const std::string_view symbol : *symbols) {
        if (rest().starts_with(symbol)) longest = std::max(longest, symbol.size());
      }
    }
    at_ += longest;
  }

  std::string_view source_;
  Syntax syntax_;
  std::size_t at_ = 0;
  /// Those of the string that was taken last.
  std::string_view contents_;
};

}  // namespace

void for_each_token(std::string_view source, Syntax syntax,
                    const std::function<void(const Token&)>& visit) {
  Lexer(source, syntax).run(visit);
}

std::string blanked(std::string_view source, Syntax syntax, Blank what) {
  std::string text(source);
  const auto blank = [&](std::string_view part) {
    const auto first = text.begin() + (part.data() - source.data());
    std::replace_if(first, first + std::ssize(part), [](char byte) { return byte != '\n'; }, ' ');
  };
  for_each_token(source, syntax, [&](const Token& token) {
    if (token.kind == Token::Kind::comment) blank(token.text);
    if (token.kind == Token::Kind::string && what == Blank::comments_and_strings)
      blank(token.contents);
  });
  return text;
}

Syntax syntax_of_file(std::string_view name) {
  if (name.ends_with(".py")) return Syntax::python;
  return name.ends_with(".java") ? Syntax::java : Syntax::c;
}

}  // namespace gallows
