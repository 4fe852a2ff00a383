// The part of a SourceOutline that finds its variables.
#include <algorithm>
#include <ranges>

#include "explain/edits/outline.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

bool is_modifier(std::string_view word) {
  return is_among(word, {"const", "constexpr", "static", "final", "register", "extern", "inline",
                         "public", "private", "protected", "struct", "enum"});
}

bool is_type_keyword(std::string_view word) {
  return is_among(word, {"unsigned", "signed", "short", "long", "int", "char", "float", "double"});
}

/// Adds each variable that some tokens of C, C++ or Java declare.
void add_declared(SourceOutline& code, Range tokens, Range scope, const Statement* declaration) {
  const std::size_t type_end = code.end_of_type(tokens.begin);
  if (type_end == tokens.begin) return;
  Range type_tokens{tokens.begin, type_end};
  while (is_modifier(code.word(type_tokens.begin))) ++type_tokens.begin;
  const bool is_constant = code.has({tokens.begin, type_end}, {"const", "constexpr", "final"});
  for (const Range declarator : code.split({type_end, tokens.end}, {","})) {
    std::string type = replace_matches(code.text(type_tokens), "std::", "");
    std::size_t at = declarator.begin;
    for (; code.is(at, {"*", "&"}); ++at) type += code.word(at) == "*" ? "[]" : "";
    std::size_t next = at + 1;
    for (; code.word(next) == "["; next = code.after(next)) type += "[]";
    const bool is_prototype =
        code.word(next) == "(" && declaration != nullptr && !declaration->block->is_code;
    if (!code.is_name(at) || is_prototype) continue;
    const Range value = code.word(next) == "=" ? Range{next + 1, declarator.end} : Range();
    const bool is_member = declaration != nullptr && !declaration->block->is_code;
    code.variables.push_back({code.word(at),
                              type,
                              at,
                              {is_member ? scope.begin : at, scope.end},
                              declaration,
                              type_tokens,
                              value,
                              declarator.end,
                              is_constant});
  }
}

void add_declared_by(SourceOutline& code, const Statement& statement) {
  if (statement.is(Statement::Kind::declaration)) {
    add_declared(code, {statement.tokens.begin, statement.tokens.end - 1}, statement.block->tokens,
                 &statement);
  } else if (statement.is(Statement::Kind::loop)) {
    add_declared(code, code.split(statement.head, {";", ":"}).front(), statement.tokens,
                 &statement);
  } else if (statement.is(Statement::Kind::function) && !statement.head.empty()) {
    for (const Range parameter : code.split(statement.head, {","}))
      add_declared(code, parameter, statement.tokens, nullptr);
  }
}

std::string python_type_of(const SourceOutline& code, Range value) {
  if (code.is(value.begin, {"True", "False"})) return "bool";
  if (code.is(value.begin, {"[", "list", "sorted"})) return "list";
  if (code.is(value.begin, {"{", "set", "dict"})) return "set";
  if (code.is(value.begin, {"int", "len"}) || code.is(value.begin, Token::Kind::number))
    return "int";
  return "";
}

/// A name is declared where its function first gives it a value.
void add_assigned_by(SourceOutline& code, const Statement& statement) {
  const bool is_function = statement.is(Statement::Kind::function);
  const Statement* const function =
      is_function ? &statement : statement.within(Statement::Kind::function);
  const Range scope = function != nullptr ? function->tokens : Range{0, code.size()};
  Range targets = statement.head;
  Range value;
  if (code.word(statement.tokens.begin) == "for") {
    targets.end = code.find(targets, {"in"});
  } else if (statement.is(Statement::Kind::simple)) {
    targets = {statement.tokens.begin, code.find(statement.tokens, {"="})};
    value = {targets.end + 1, statement.tokens.end};
    if (value.empty()) return;
  } else if (!is_function) {
    return;
  }
  const std::vector<Range> names = code.split(targets, {","});
  if (names.size() > 1) value = {};
  for (const Range target : names) {
    const bool is_attribute = target.size() == 3 && code.word(target.begin) == "self";
    const std::size_t at = is_attribute ? target.end - 1 : target.begin;
    const auto is_known = [&](const Variable& known) {
      return known.name == code.word(at) && known.scope == scope;
    };
    if (!code.is_name(at) || code.word(at) == "self" || code.is(at + 1, {"[", ".", "("}) ||
        std::ranges::any_of(code.variables, is_known))
      continue;
    code.variables.push_back({code.word(at),
                              value.empty() ? "" : python_type_of(code, value),
                              at,
                              is_attribute ? Range() : scope,
                              is_function ? nullptr : &statement,
                              {},
                              value,
                              statement.tokens.end});
  }
}

}  // namespace

bool Variable::is_scalar() const {
  return !is_array() && (is_type_keyword(type.substr(0, type.find(' '))) || type.ends_with("_t") ||
                         is_among(type, {"bool", "_Bool", "boolean", "byte", "ll", "LL"}));
}

const Statement* Variable::owner() const {
  if (declaration == nullptr) return nullptr;
  // In Python, `self.name` has no scope of its own.
  if (scope.empty()) return declaration->within(Statement::Kind::other);
  return declaration->block->is_code ? nullptr : declaration->block->owner;
}

std::size_t SourceOutline::end_of_type(std::size_t at) const {
  std::size_t end = at;
  while (is_modifier(word(end))) ++end;
  if (is_type_keyword(word(end))) {
    while (is_type_keyword(word(end))) ++end;
  } else {
    for (bool goes_on = is_name(end); goes_on; end += goes_on ? 1 : 0) {
      end = word(end + 1) == "<" && partner(end + 1) > end + 1 ? after(end + 1) : end + 1;
      goes_on = is(end, {"::", "."}) && is_name(end + 1);
    }
  }
  while (word(end) == "[" && word(end + 1) == "]") end += 2;
  std::size_t name = end;
  while (is(name, {"*", "&"})) ++name;
  const bool declares = is_name(name) && is(name + 1, {"=", ";", ",", "[", "(", "{", ":", ")"});
  return declares || (word(end - 1) == "auto" && word(name) == "[") ? end : at;
}

bool SourceOutline::is_unset(const Variable& variable) const {
  return variable.declaration != nullptr && variable.value.empty() &&
         (variable.end == variable.at + 1 || word(variable.end - 1) == "]") &&
         word(variable.end) != ":";
}

void SourceOutline::find_variables() {
  for (const NumberMacro& macro : macros())
    variables.push_back({.name = macro.name,
                         .type = "int",
                         .at = size(),
                         .scope = {0, size()},
                         .is_constant = true});
  for (const Statement& statement : statements)
    (is_python() ? add_assigned_by : add_declared_by)(*this, statement);
}

const Variable* SourceOutline::variable_at(std::size_t at) const {
  const Variable* found = nullptr;
  for (const Variable& variable : variables) {
    const bool fits = is_member(at) ? variable.owner() != nullptr : variable.scope.contains(at);
    if (variable.name == word(at) && fits &&
        (found == nullptr || variable.scope.size() < found->scope.size()))
      found = &variable;
  }
  return found;
}

std::vector<const Variable*> SourceOutline::variables_around(std::size_t at) const {
  constexpr std::size_t most = 30;
  std::vector<const Variable*> around;
  for (const Variable& variable : std::views::reverse(variables)) {
    if (variable.scope.contains(at)) around.push_back(&variable);
  }
  std::ranges::stable_sort(around, {}, [](const Variable* each) { return each->scope.size(); });
  around.resize(std::min(around.size(), most));
  return around;
}

}  // namespace gallows
