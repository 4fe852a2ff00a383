#include "explain/edits/outline.hpp"

#include <algorithm>
#include <ranges>

namespace gallows {
namespace {

/// What lies deeper is not looked into, so that no source can use up the stack.
constexpr int deepest_block = 100;

class Parser {
 public:
  explicit Parser(SourceOutline& outline) : code_(outline) {}

 protected:
  using enum Statement::Kind;

  Block& add_block(Statement* owner, Range tokens, bool is_code) {
    Block& block = code_.blocks.emplace_back(Block{owner, tokens, is_code});
    if (owner != nullptr) owner->bodies.push_back(&block);
    return block;
  }

  Statement& add_statement(Block& block, std::size_t at) {
    Statement& statement = code_.statements.emplace_back(Statement{simple, {at, at}, &block});
    block.statements.push_back(&statement);
    return statement;
  }

  SourceOutline& code_;
};

/// For C, C++ and Java. A function that reads something returns the token after it.
class BraceParser : Parser {
 public:
  using Parser::Parser;

  void read_block(Statement* owner, Range tokens, bool is_code, int depth) {
    Block& block = add_block(owner, tokens, is_code);
    for (std::size_t at = tokens.begin; at < tokens.end;) at = read_statement(block, at, depth);
  }

 private:
  std::size_t read_statement(Block& block, std::size_t at, int depth) {
    Statement& statement = add_statement(block, at);
    const std::size_t end =
        depth > deepest_block ? block.tokens.end : read_by_keyword(statement, at, depth + 1);
    return statement.tokens.end = std::clamp(end, at + 1, block.tokens.end);
  }

  std::size_t read_body(Statement& owner, std::size_t at, int depth) {
    if (code_.word(at) == "{") {
      read_block(&owner, code_.inside(at), true, depth);
      return code_.after(at);
    }
    if (at >= owner.block->tokens.end) return at;
    Block& body = add_block(&owner, {at, owner.block->tokens.end}, true);
    body.is_bare = true;
    body.is_chained = code_.word(at - 1) == "else" && code_.word(at) == "if";
    return body.tokens.end = read_statement(body, at, depth);
  }

  std::size_t read_by_keyword(Statement& statement, std::size_t at, int depth) {
    if (code_.is(at, {"case", "default", "public", "private", "protected"}) &&
        (code_.word(at) == "case" || code_.word(at + 1) == ":")) {
      statement.kind = label;
      return code_.find({at, statement.block->tokens.end}, {":", "->"}) + 1;
    }
    if (!statement.block->is_code) return read_plain(statement, at, depth);
    if (code_.is(at, {"{", "try", "catch", "finally", "switch"})) {
      statement.kind = other;
      return read_body(statement, code_.find({at, statement.block->tokens.end}, {"{"}), depth);
    }
    if (code_.word(at) == "do") {
      const std::size_t end = read_body(statement, at + 1, depth);
      statement.kind = loop;
      statement.head = statement.condition = code_.inside(end + 1);
      return code_.after(end + 1) + 1;
    }
    // A macro such as `rep(i, n)` is followed by its body.
    const std::size_t body = code_.after(at + 1);
    const bool has_head =
        code_.word(at + 1) == "(" &&
        (code_.is(at, {"if", "while", "for"}) ||
         (code_.is_name(at) && (code_.word(body) == "{" || code_.is(body, Token::Kind::name))));
    if (!has_head) return read_plain(statement, at, depth);
    statement.kind = code_.word(at) == "if" ? branch : loop;
    statement.head = code_.inside(at + 1);
    const std::vector<Range> parts = code_.split(statement.head, {";"});
    if (parts.size() == 3) statement.condition = parts[1];
    if (code_.is(at, {"if", "while"}) && parts.size() == 1) statement.condition = statement.head;
    const std::size_t end = read_body(statement, body, depth);
    const bool has_else = statement.is(branch) && code_.word(end) == "else";
    return has_else ? read_body(statement, end + 1, depth) : end;
  }

  /// A simple statement, or the declaration of a variable, a type or a function.
  std::size_t read_plain(Statement& statement, std::size_t at, int depth) {
    const std::size_t end = code_.find({at, statement.block->tokens.end}, {";"});
    const std::size_t brace = code_.find({at, end}, {"{"});
    const std::size_t bracket = code_.find({at, brace}, {"(", "="});
    const std::size_t keyword =
        code_.find({at, brace}, {"class", "struct", "union", "namespace", "interface", "enum"});
    if (brace < end && keyword < brace && bracket == brace) {
      statement.kind = type;
      if (code_.word(keyword) != "enum") read_block(&statement, code_.inside(brace), false, depth);
      const bool has_semicolon = code_.syntax() == Syntax::c && code_.word(keyword) != "namespace";
      return has_semicolon ? end + 1 : code_.after(brace);
    }
    if (brace < end && !statement.block->is_code && code_.word(bracket) != "=") {
      statement.kind = function;
      if (bracket < brace) statement.head = code_.inside(bracket);
      return read_body(statement, brace, depth);
    }
    if (!statement.block->is_code || code_.end_of_type(at) > at ||
        code_.is(at, {"using", "typedef"}))
      statement.kind = declaration;
    for (std::size_t inner = at; inner < end; ++inner) {
      if (code_.word(inner) == "{" && code_.is(code_.partner(inner) - 1, {";", "}"}) &&
          code_.has(code_.inside(inner), {";"}))
        inner = read_body(statement, inner, depth) - 1;
    }
    return end + 1;
  }
};

/// For Python. As above, a function that reads something returns the token after it.
class IndentParser : Parser {
 public:
  using Parser::Parser;

  std::size_t read_block(Statement* owner, std::size_t at, int depth) {
    Block& block = add_block(owner, {at, at}, true);
    block.is_bare = !code_.starts_line(at);
    const std::size_t indent = column_of(at);
    const auto is_in_block = [&] {
      return !code_.starts_line(at) || (!block.is_bare && column_of(at) >= indent);
    };
    while (at < code_.size() && is_in_block()) {
      at = read_statement(block, at, depth + 1);
      if (code_.word(at) == ";") ++at;
    }
    return block.tokens.end = at;
  }

 private:
  std::size_t column_of(std::size_t at) const {
    const std::size_t offset = code_.token(at).offset;
    return offset - (code_.source().rfind('\n', offset) + 1);
  }

  std::size_t end_of_line(std::size_t at) const {
    do {
      at = code_.after(at);
    } while (at < code_.size() && code_.word(at) != ";" &&
             (!code_.starts_line(at) || code_.word(at - 1) == "\\"));
    return at;
  }

  std::size_t read_statement(Block& block, std::size_t at, int depth) {
    Statement& statement = add_statement(block, at);
    const std::size_t line_end = end_of_line(at);
    const std::size_t colon = code_.find({at, line_end}, {":"});
    if (colon == line_end || depth > deepest_block ||
        !code_.is(at, {"if", "elif", "for", "while", "def", "class", "try", "with"}))
      return statement.tokens.end = line_end;
    statement.kind = other;
    if (code_.is(at, {"if", "elif"})) statement.kind = branch;
    if (code_.is(at, {"for", "while"})) statement.kind = loop;
    if (code_.word(at) == "def") statement.kind = function;
    statement.head = statement.is(function) ? code_.inside(at + 2) : Range{at + 1, colon};
    if (code_.is(at, {"if", "elif", "while"})) statement.condition = statement.head;
    std::size_t end = read_block(&statement, colon + 1, depth);
    while (code_.is(end, {"elif", "else", "except", "finally"}) &&
           column_of(end) == column_of(at)) {
      if (code_.word(end) == "elif") {
        Block& chained = add_block(&statement, {end, end}, true);
        chained.is_bare = chained.is_chained = true;
        end = chained.tokens.end = read_statement(chained, end, depth + 1);
      } else {
        end = read_block(&statement, code_.find({end, end_of_line(end)}, {":"}) + 1, depth);
      }
    }
    return statement.tokens.end = end;
  }
};

}  // namespace

std::size_t Statement::index() const {
  return static_cast<std::size_t>(std::ranges::find(block->statements, this) -
                                  block->statements.begin());
}

const Statement* Statement::next() const {
  return this == block->statements.back() ? nullptr : block->statements[index() + 1];
}

const Statement* Statement::previous() const {
  return this == block->statements.front() ? nullptr : block->statements[index() - 1];
}

const Statement* Statement::next_in_chain() const {
  return !bodies.empty() && bodies.back()->is_chained ? bodies.back()->statements.front() : nullptr;
}

const Statement* Statement::within(Kind outer) const {
  const Statement* found = block->owner;
  while (found != nullptr && !found->is(outer)) found = found->block->owner;
  return found;
}

SourceOutline::SourceOutline(std::string source, Syntax syntax)
    : CodeTokens(std::move(source), syntax) {
  if (size() > most_tokens) return;
  find_statements();
  find_variables();
}

void SourceOutline::find_statements() {
  if (is_python()) {
    IndentParser(*this).read_block(nullptr, 0, 0);
  } else {
    BraceParser(*this).read_block(nullptr, {0, size()}, false, 0);
  }
}

const Statement* SourceOutline::statement_at(std::size_t at) const {
  for (const Statement& statement : std::views::reverse(statements)) {
    if (statement.tokens.contains(at)) return &statement;
  }
  return nullptr;
}

}  // namespace gallows
