// The statements and the variables of a source, as far as its tokens show them. It knows no more of
// a grammar than an edit needs. Where it goes wrong, an edit does not compile, or mends nothing.
#pragma once

#include <cstdint>
#include <deque>

#include "explain/edits/code_tokens.hpp"

namespace gallows {

struct Block;

struct Statement {
  enum class Kind : std::uint8_t {
    simple,
    declaration,
    label,
    branch,
    loop,
    function,
    type,
    other
  };

  Kind kind = Kind::simple;
  Range tokens;
  /// The one that it stands in.
  const Block* block = nullptr;
  /// What follows `if`, `for` or `while`, without its brackets; or a function's parameters.
  Range head = {};
  Range condition = {};
  /// A branch has a second one for its `else`. Those of a simple statement are lambdas.
  std::vector<const Block*> bodies = {};

  bool is(Kind other) const { return kind == other; }
  /// Its place in its block.
  std::size_t index() const;
  /// Null if there is none.
  const Statement* next() const;
  const Statement* previous() const;
  /// The `if` that follows its `else`; null if there is none.
  const Statement* next_in_chain() const;
  /// The nearest statement of that kind that it is a part of; null if there is none.
  const Statement* within(Kind outer) const;
};

struct Block {
  /// Null for the whole file.
  const Statement* owner = nullptr;
  /// Without its braces.
  Range tokens;
  /// False if it only declares things, as the body of a class does.
  bool is_code = true;
  /// It has no braces or, in Python, no lines of its own.
  bool is_bare = false;
  /// It is just the `if` of an `else if`.
  bool is_chained = false;
  std::vector<const Statement*> statements = {};
};

struct Variable {
  std::string_view name;
  /// Without `const` and the like, and with `[]` for each index that it takes. In Python it is that
  /// of the first value, or else empty.
  std::string type;
  /// The token that declares it, and those that can name it.
  std::size_t at;
  Range scope;
  /// Null for a parameter or a macro.
  const Statement* declaration = nullptr;
  Range type_tokens = {};
  /// What follows its `=`. The declarator ends with that, or with a constructor's arguments.
  Range value = {};
  std::size_t end = 0;
  bool is_constant = false;

  bool is_array() const { return type.ends_with("[]"); }
  /// A number, a character or a truth value.
  bool is_scalar() const;
  bool is_real() const { return type == "float" || type == "double"; }
  bool is_local() const { return declaration != nullptr && declaration->block->is_code; }
  /// The class that it is a member of; null if there is none.
  const Statement* owner() const;
};

class SourceOutline : public CodeTokens {
 public:
  /// A larger source is taken to have no statements.
  static constexpr std::size_t most_tokens = 30'000;

  SourceOutline(std::string source, Syntax syntax);

  /// Each comes before its parts.
  std::deque<Statement> statements;
  std::deque<Block> blocks;
  std::vector<Variable> variables;

  /// The innermost; null if there is none.
  const Statement* statement_at(std::size_t at) const;
  /// The one that a token names; null if there is none.
  const Variable* variable_at(std::size_t at) const;
  /// Those that can be named at a token, the innermost first.
  std::vector<const Variable*> variables_around(std::size_t at) const;

  /// If a declaration starts here, the token after its type; or else `at`.
  std::size_t end_of_type(std::size_t at) const;
  /// Whether a name is declared with no value, and with no arguments for a constructor.
  bool is_unset(const Variable& variable) const;

 private:
  void find_statements();
  void find_variables();
};

}  // namespace gallows
