// The rows of the table of edits. Each adds its edits to the editor; table.cpp says what they are.
#pragma once

#include <functional>

#include "explain/edits/editor.hpp"

namespace gallows {

// rewrites.cpp
void swap_words(Editor& editor);
void rewrite_patterns(Editor& editor);

// expressions.cpp
void change_constants(Editor& editor);
void move_bounds(Editor& editor);
void add_operands(Editor& editor);
void replace_names(Editor& editor);
void exchange_operands(Editor& editor);
void add_brackets(Editor& editor);

// conditions.cpp
void negate_conditions(Editor& editor);
void drop_clauses(Editor& editor);
void add_clauses(Editor& editor);
void add_guards(Editor& editor);
void skip_repeats(Editor& editor);

// statements.cpp
void delete_statements(Editor& editor);
void move_statements(Editor& editor);
void mend_branches(Editor& editor);
void mend_braces(Editor& editor);
void add_jumps(Editor& editor);
void add_updates(Editor& editor);

// declarations.cpp
void add_initial_values(Editor& editor);
void add_resets(Editor& editor);
void enlarge_arrays(Editor& editor);
void change_types(Editor& editor);

// printing.cpp
void fit_literals(Editor& editor);
void delete_prints(Editor& editor);
void add_prints(Editor& editor);
void add_missing_case(Editor& editor);
void mend_formats(Editor& editor);

bool is_print(const SourceOutline& code, const Statement& statement);

/// Makes each conversion of `printf` and `scanf` suit the type that `type_of` gives its variable.
Changes fitted_conversions(const Editor& editor,
                           const std::function<std::string(const Variable&)>& type_of);

/// Whether some tokens give the variable, or an element of it, a new value.
bool is_changed_in(const SourceOutline& code, const Variable& variable, Range tokens);

}  // namespace gallows
