// What a row of the table of edits works with.
#pragma once

#include "explain/edits/edit.hpp"
#include "explain/edits/outline.hpp"

namespace gallows {

/// Before the statement of this index, or at the block's end.
struct Slot {
  const Block* block;
  std::size_t index;
};

inline Slot start_of(const Block* block) { return {block, 0}; }
inline Slot end_of(const Block* block) { return {block, block->statements.size()}; }
inline Slot before(const Statement& statement) { return {statement.block, statement.index()}; }
inline Slot after(const Statement& statement) { return {statement.block, statement.index() + 1}; }

Changes operator+(Changes a, const Changes& b);

/// Makes changes in the source's own layout. A change that cannot be made is one that `add` passes
/// over, so a row need not look.
class Editor {
 public:
  Editor(const SourceOutline& outline, const std::vector<std::string>& right_outputs)
      : code(outline), answers(right_outputs) {}

  const SourceOutline& code;
  /// Of some small tests.
  const std::vector<std::string>& answers;

  /// The row at work sets these, as in an Edit.
  CauseKind mends = CauseKind::rule;
  bool is_bold = false;

  void add(double cost, Changes changes);
  std::vector<Edit> take() && { return std::move(edits_); }

  Changes replace(Range tokens, std::string text) const;
  Changes replace(std::size_t at, std::string text) const;
  Changes surround(Range tokens, std::string opening, std::string closing) const;
  Changes append(Range tokens, std::string text) const;
  Changes exchange(Range one, Range other) const;

  /// The text is whole statements, as `text_of` gives them. A bare body gets braces.
  Changes insert(Slot slot, const std::string& text) const;
  Changes remove(const Statement& statement) const;
  /// For a block that is bare, which then ends with `last`.
  Changes add_braces(const Block& block, const Statement& last) const;

  /// As if it stood at the left margin.
  std::string text_of(const Statement& statement) const;
  /// Of the line that a token is on.
  std::string indent_of(std::size_t at) const;
  /// With a semicolon, if the language has them.
  std::string as_statement(const std::string& expression) const;
  /// `if (condition) statement`
  std::string guarded(const std::string& condition, const std::string& statement) const;
  std::string negation_of(Range condition) const;

  /// The statements that are run, and the tokens in those that may be edited as expressions.
  std::vector<const Statement*> statements(Statement::Kind kind) const;
  std::vector<std::size_t> expression_tokens() const;

 private:
  /// The byte before the line end that follows some tokens, and any comment on them.
  std::size_t end_of_line(Range tokens) const;
  Changes insert_in_lines(Slot slot, const std::string& text) const;

  std::vector<Edit> edits_;
};

}  // namespace gallows
