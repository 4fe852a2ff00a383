#include "explain/edits/code_tokens.hpp"

#include <algorithm>
#include <numeric>

namespace gallows {

bool is_among(std::string_view word, Spellings words) {
  return std::ranges::find(words, word) != words.end();
}

CodeTokens::CodeTokens(std::string source, Syntax syntax)
    : source_(std::move(source)), syntax_(syntax) {
  read_tokens();
  pair_brackets();
  if (!is_python()) pair_angle_brackets();
}

void CodeTokens::read_tokens() {
  std::vector<Token> directive;
  const auto end_directive = [&] {
    if (directive.size() == 4 && directive[1].text == "define" &&
        directive[3].kind == Token::Kind::number)
      macros_.push_back({directive[2].text, directive[3]});
    directive.clear();
  };
  for_each_token(source_, syntax_, [&](const Token& token) {
    if (token.kind == Token::Kind::comment) return;
    if (!directive.empty() && token.line > directive.back().line && directive.back().text != "\\")
      end_directive();
    const bool is_directive = !directive.empty() || token.text == "#";
    (is_directive ? directive : tokens_).push_back(token);
  });
  end_directive();
}

void CodeTokens::pair_brackets() {
  partners_.resize(size());
  std::iota(partners_.begin(), partners_.end(), 0);
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    if (is(at, {"(", "[", "{"})) open.push_back(at);
    if (!is(at, {")", "]", "}"}) || open.empty()) continue;
    std::swap(partners_[at], partners_[open.back()]);
    open.pop_back();
  }
}

/// A `<` after a name opens a template's arguments if only types come before its `>`.
void CodeTokens::pair_angle_brackets() {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    if (word(at) == "<" && is_name(at - 1)) {
      open.push_back(at);
    } else if (is(at, {">", ">>", ">>>"}) && open.size() >= word(at).size()) {
      for (std::size_t closed = 0; closed < word(at).size(); ++closed) {
        partners_[open.back()] = at;
        partners_[at] = open.back();
        open.pop_back();
      }
    } else if (is(at, {"(", "["}) && !open.empty() && is(partner(at) + 1, {">", ","})) {
      at = partner(at);
    } else if (is(at, Token::Kind::symbol) && !is(at, {",", "::", ".", "*", "?"})) {
      open.clear();
    }
  }
}

bool CodeTokens::is_name(std::size_t at) const {
  if (!is(at, Token::Kind::name)) return false;
  if (is(at, {"if", "else", "for", "while", "return", "break", "continue", "and", "or", "not",
              "try", "import", "class"}))
    return false;
  if (is_python())
    return !is(at, {"elif", "in", "is", "def", "lambda", "del", "pass", "global", "from", "as"});
  return !is(at, {"do", "switch", "case", "goto", "new", "delete", "throw", "using", "typedef"});
}

bool CodeTokens::starts_line(std::size_t at) const {
  if (at == 0 || at >= size()) return true;
  const std::size_t gap = bytes({at - 1, at}).end;
  return std::string_view(source_).substr(gap, token(at).offset - gap).find('\n') !=
         std::string_view::npos;
}

std::size_t CodeTokens::find(Range range, Spellings words) const {
  std::size_t at = range.begin;
  while (at < range.end && !is(at, words)) at = after(at);
  return std::min(at, range.end);
}

std::vector<Range> CodeTokens::split(Range range, Spellings separators) const {
  std::vector<Range> parts;
  for (std::size_t at = range.begin; at <= range.end; at = parts.back().end + 1)
    parts.push_back({at, find({at, range.end}, separators)});
  return parts;
}

bool CodeTokens::has(Range range, Spellings words) const {
  for (std::size_t at = range.begin; at < range.end; ++at) {
    if (is(at, words)) return true;
  }
  return false;
}

std::size_t CodeTokens::end_of_operand(std::size_t at) const {
  if (is_member(at)) return at;
  std::size_t end = at;
  if (!follows_operand(at)) {
    while (is(end, {"-", "!", "~", "*", "&", "++", "--"})) ++end;
  }
  const bool is_bracketed =
      (word(end) == "(" || (is_python() && is(end, {"[", "{"}))) && !follows_operand(end);
  if (!is_bracketed && !is_name(end) && !is(end, Token::Kind::number) &&
      !is(end, Token::Kind::string))
    return at;
  end = after(end);
  // A cast.
  if (is_bracketed && !is_python() && is_name(end) && !starts_line(end)) ++end;
  while (!is_python() || !starts_line(end)) {
    if (is_member(end + 1) && is_name(end + 1)) {
      end += 2;
    } else if (is(end, {"++", "--"}) || (is(end, {"(", "[", "<"}) && partner(end) > end)) {
      end = after(end);
    } else {
      break;
    }
  }
  return end;
}

bool CodeTokens::follows_operand(std::size_t at) const {
  if (is_python() && starts_line(at)) return false;
  const std::size_t last = is(at - 1, {"++", "--"}) ? at - 2 : at - 1;
  if (word(last) == ")") return !is(partner(last) - 1, {"if", "for", "while"}) || is_python();
  return is_name(last) || word(last) == "]" || is(last, Token::Kind::number) ||
         is(last, Token::Kind::string);
}

Range CodeTokens::bytes(Range tokens) const {
  const std::size_t begin = token(tokens.begin).offset;
  if (tokens.empty()) return {begin, begin};
  return {begin, token(tokens.end - 1).offset + word(tokens.end - 1).size()};
}

std::string CodeTokens::text(Range tokens) const {
  return source_.substr(bytes(tokens).begin, bytes(tokens).size());
}

}  // namespace gallows
