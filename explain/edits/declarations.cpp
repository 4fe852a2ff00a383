// The rows that edit a variable's first value, its size or its type.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "explain/edits/rows.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

std::string zero_of(const Variable& variable) {
  if (variable.is_array()) return "{0}";
  return is_among(variable.type, {"bool", "boolean"}) ? "false" : "0";
}

/// Such as the largest so far, which should start as the first value that is read.
void start_from_another(Editor& editor, const Variable& variable) {
  const SourceOutline& code = editor.code;
  const Statement* first_use = variable.declaration;
  do {
    first_use = first_use->next();
  } while (first_use != nullptr &&
           (first_use->bodies.empty() || !code.has(first_use->tokens, {variable.name})));
  if (first_use == nullptr || !is_changed_in(code, variable, first_use->tokens)) return;
  for (const Variable* other : code.variables_around(first_use->tokens.begin)) {
    const bool is_its_array = other->type == variable.type + "[]";
    if (other == &variable || (other->type != variable.type && !is_its_array)) continue;
    const std::string start =
        fmt::format("{} = {}{}", variable.name, other->name, is_its_array ? "[0]" : "");
    editor.add(code.is_unset(variable) ? 2.2 : 3.4,
               editor.insert(before(*first_use), editor.as_statement(start)));
  }
}

/// The statements that may give a variable its first value again.
std::vector<std::string> resets_of(const SourceOutline& code, const Variable& variable) {
  const std::string name(variable.name);
  const bool has_plain_value =
      !variable.value.empty() && !code.has(variable.value, {"input", "in"});
  if (code.is_python()) {
    if (variable.type.empty()) return {};
    return {name + (has_plain_value && variable.declaration->block->owner == nullptr &&
                            is_among(variable.type, {"set", "list"}) && variable.value.size() <= 3
                        ? ".clear()"
                        : " = " + code.text(variable.value))};
  }
  if (variable.is_array() && code.syntax() == Syntax::c)
    return {fmt::format("memset({0}, 0, sizeof({0}));", name),
            fmt::format("for (auto& each : {}) each = 0;", name)};
  if (has_plain_value) return {fmt::format("{} = {};", name, code.text(variable.value))};
  if (variable.is_scalar()) return {fmt::format("{} = {};", name, zero_of(variable))};
  if (variable.end == variable.at + 1) return {name + ".clear();"};
  return {
      fmt::format("{} = {}{};", name, variable.type, code.text({variable.at + 1, variable.end}))};
}

/// The bodies that start each new use of a variable that outlives it: those of loops and functions.
std::vector<const Block*> blocks_that_reuse(const SourceOutline& code, const Variable& variable) {
  std::vector<const Block*> blocks;
  for (const Statement& statement : code.statements) {
    const bool repeats =
        statement.is(Statement::Kind::loop) || statement.is(Statement::Kind::function);
    if (!repeats || statement.bodies.empty() || statement.tokens.contains(variable.at) ||
        !variable.scope.contains(statement.tokens.begin))
      continue;
    if (!variable.is_local() || is_changed_in(code, variable, statement.tokens) ||
        (!variable.is_scalar() && code.has(statement.tokens, {variable.name})))
      blocks.push_back(statement.bodies.front());
  }
  return blocks;
}

/// Gives some variables another type, and their conversions with them.
Changes retyped(const Editor& editor, const std::set<Range>& type_tokens, const std::string& type) {
  Changes changes = fitted_conversions(editor, [&](const Variable& variable) {
    return type_tokens.contains(variable.type_tokens) ? type : "";
  });
  for (const Range tokens : type_tokens) changes = changes + editor.replace(tokens, type);
  return changes;
}

std::vector<std::string> types_near(const std::string& type, Syntax syntax) {
  const char* const longest = syntax == Syntax::java ? "long" : "long long";
  if (type == "int") return {longest, "double"};
  if (type == "float") return {"double", "int"};
  if (type == "double") return {"float", longest};
  if (is_among(type, {"long", "long long", "ll", "int64_t"})) return {"int"};
  if (is_among(type, {"short", "char", "byte", "bool", "size_t"}) || type.starts_with("unsigned"))
    return {"int", longest};
  return {};
}

}  // namespace

bool is_changed_in(const SourceOutline& code, const Variable& variable, Range tokens) {
  for (std::size_t at = tokens.begin; at < tokens.end; ++at) {
    if (code.word(at) != variable.name) continue;
    std::size_t next = at + 1;
    while (code.word(next) == "[") next = code.after(next);
    const bool is_assigned =
        code.word(next).ends_with('=') && !code.is(next, {"==", "!=", "<=", ">="});
    if (is_assigned || code.is(next, {"++", "--", "."}) || code.is(at - 1, {"++", "--", "&", ">>"}))
      return true;
  }
  return false;
}

void add_initial_values(Editor& editor) {
  const SourceOutline& code = editor.code;
  Changes all;
  for (const Variable& variable : code.variables) {
    const bool is_constant =
        variable.value.size() == 1 && code.is(variable.value.begin, Token::Kind::number);
    if (variable.is_local() && variable.is_scalar() && (is_constant || code.is_unset(variable)))
      start_from_another(editor, variable);
    if (is_constant && variable.is_scalar() && !variable.is_constant) {
      for (const char* far : {"1000000000", "-1000000000"})
        editor.add(4, editor.replace(variable.value, far));
    }
    const bool starts_as_zero = !variable.is_local() && variable.owner() == nullptr;
    if (code.is_python() || !code.is_unset(variable) ||
        !(variable.is_scalar() || variable.is_array()))
      continue;
    const Range declarator{variable.at, variable.end};
    if (variable.is_scalar()) editor.add(3, editor.append(declarator, " = 1"));
    if (starts_as_zero) continue;
    editor.add(2, editor.append(declarator, " = " + zero_of(variable)));
    if (variable.is_scalar()) all = all + editor.append(declarator, " = " + zero_of(variable));
  }
  editor.add(4.5, all);
}

void add_resets(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const Variable& variable : code.variables) {
    // In Python, every call shares a parameter's default value.
    if (code.is_python() && variable.declaration == nullptr && code.word(variable.at + 1) == "=")
      editor.add(2, editor.insert(start_of(code.statement_at(variable.at)->bodies.front()),
                                  fmt::format("{0} = {0}.copy()", variable.name)));
    if (variable.declaration == nullptr || variable.is_constant) continue;
    const std::vector<std::string> resets = resets_of(code, variable);
    for (const Block* block : blocks_that_reuse(code, variable)) {
      for (const std::string& reset : resets)
        editor.add(variable.is_local() ? 2.4 : 3, editor.insert(start_of(block), reset));
    }
    const Range declaration = variable.declaration->tokens;
    if (code.word(declaration.begin) == "static")
      editor.add(
          variable.is_local() ? 2 : 4,
          {{{code.token(declaration.begin).offset, code.token(declaration.begin + 1).offset}, ""}});
    // A second declaration hides the variable that was meant.
    const auto is_hidden = [&](const Variable& outer) {
      return outer.name == variable.name && outer.scope.contains(variable.at) &&
             &outer != &variable;
    };
    if (!code.is_python() && std::ranges::any_of(code.variables, is_hidden))
      editor.add(2,
                 {{{code.bytes(variable.type_tokens).begin, code.token(variable.at).offset}, ""}});
  }
}

void enlarge_arrays(Editor& editor) {
  const SourceOutline& code = editor.code;
  // By what the size becomes: one more, or far more.
  std::map<bool, Changes> all;
  std::map<std::pair<long, bool>, Changes> all_of_a_size;
  const auto enlarge = [&](const Token& size) {
    if (!search(size.text, R"(^[1-9]\d{0,6}$)")) return;
    const long value = std::stol(std::string(size.text));
    for (const bool is_far : {false, true}) {
      const long larger = is_far ? std::max(1000L, 10 * value) : value + 1;
      const Change change{{size.offset, size.offset + size.text.size()}, std::to_string(larger)};
      editor.add(is_far ? 3.5 : 3, {change});
      all[is_far].push_back(change);
      all_of_a_size[{value, is_far}].push_back(change);
    }
  };
  for (const NumberMacro& macro : code.macros()) {
    if (search(code.source(), R"(\[\s*)" + literally(macro.name) + R"(\b)")) enlarge(macro.value);
  }
  for (const Variable& variable : code.variables) {
    if (variable.is_constant &&
        search(code.source(), R"(\[\s*)" + literally(variable.name) + R"(\b)"))
      enlarge(code.token(variable.value.begin));
    for (std::size_t at = variable.at; at < variable.end && variable.is_array(); ++at) {
      if (code.word(at) != "[" || code.inside(at).empty()) continue;
      enlarge(code.token(at + 1));
      if (code.is_name(at + 1)) editor.add(3, editor.append(code.inside(at), " + 1"));
    }
  }
  for (const auto& [size, changes] : all_of_a_size) editor.add(3.6, changes);
  for (const auto& [is_far, changes] : all) editor.add(3.8, changes);
}

void change_types(Editor& editor) {
  const SourceOutline& code = editor.code;
  if (code.is_python()) return;
  std::map<std::string, std::set<Range>> all;
  for (const Variable& variable : code.variables) {
    const std::string type = code.text(variable.type_tokens);
    for (const std::string& other : types_near(type, code.syntax())) {
      editor.add(3.2, retyped(editor, {variable.type_tokens}, other));
      if (type == "int" || type == "float") all[other].insert(variable.type_tokens);
    }
    // A function that is given a copy changes nothing for its caller.
    const bool is_parameter = variable.declaration == nullptr && !variable.type_tokens.empty();
    const bool is_of_a_range = code.word(variable.at + 1) == ":";
    if ((is_parameter || is_of_a_range) && code.syntax() == Syntax::c &&
        is_changed_in(code, variable, {variable.at + 1, variable.scope.end}))
      editor.add(2.5, editor.append(variable.type_tokens, "&"));
  }
  for (const Statement& statement : code.statements) {
    const std::size_t name = statement.head.begin - 2;
    if (!statement.is(Statement::Kind::function)) continue;
    if (code.word(name) == "main" && code.word(name - 1) == "void" && code.syntax() == Syntax::c) {
      editor.add(1.5, editor.replace(name - 1, "int"));
    } else if (code.word(name - 1) == "int" && code.word(name) != "main") {
      for (const std::string& other : types_near("int", code.syntax()))
        all[other].insert({name - 1, name});
    }
  }
  for (const auto& [type, tokens] : all) editor.add(4.2, retyped(editor, tokens, type));
}

}  // namespace gallows
