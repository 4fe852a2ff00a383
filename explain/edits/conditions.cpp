// The rows that edit a condition, or add one. A new one is made of those that the program has.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "explain/edits/rows.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

std::vector<const Statement*> with_conditions(const Editor& editor) {
  std::vector<const Statement*> found;
  for (const Statement& statement : editor.code.statements) {
    if (!statement.condition.empty()) found.push_back(&statement);
  }
  return found;
}

std::vector<Range> clauses_of(const SourceOutline& code, Range condition) {
  return code.split(condition, {"&&", "||", "and", "or"});
}

/// Whether it can be written at a token too, and changes nothing there.
bool can_be_repeated(const SourceOutline& code, Range tokens, std::size_t place) {
  bool has_variable = false;
  for (std::size_t at = tokens.begin; at < tokens.end; ++at) {
    const Variable* const variable = code.is_member(at) ? nullptr : code.variable_at(at);
    if (variable != nullptr && !variable->scope.contains(place)) return false;
    has_variable = has_variable || code.is_name(at);
  }
  return has_variable && !code.has(tokens, {"=", "++", "--", "scanf", "cin", "getchar", "insert",
                                            "erase", "add", "remove", "next"});
}

/// The nearest clauses that could stand at a token, each as it is and negated.
std::vector<std::string> clauses_near(const Editor& editor, std::size_t place) {
  constexpr std::size_t most = 16;
  constexpr std::size_t most_tokens_away = 400;
  const SourceOutline& code = editor.code;
  const auto distance_to = [&](Range tokens) {
    return std::max(tokens.begin, place) - std::min(tokens.begin, place);
  };
  std::vector<Range> clauses;
  for (const Statement* statement : with_conditions(editor)) {
    if (distance_to(statement->condition) > most_tokens_away) continue;
    for (const Range clause : clauses_of(code, statement->condition)) clauses.push_back(clause);
  }
  std::ranges::stable_sort(clauses, {}, distance_to);
  std::vector<std::string> texts;
  for (const Range clause : clauses) {
    if (texts.size() >= most) break;
    if (!can_be_repeated(code, clause, place)) continue;
    for (const std::string& text : {code.text(clause), editor.negation_of(clause)}) {
      if (std::ranges::count(texts, text) == 0) texts.push_back(text);
    }
  }
  return texts;
}

/// Whether some tokens may change what a clause says.
bool may_change(const SourceOutline& code, const std::string& clause, Range tokens) {
  return std::ranges::any_of(code.variables,
                             [&](const Variable& variable) {
                               return search(clause,
                                             R"(\b)" + literally(variable.name) + R"(\b)") &&
                                      is_changed_in(code, variable, tokens);
                             }) ||
         clause.find('(') != std::string::npos;
}

void add_exits(Editor& editor, const Statement& loop) {
  const SourceOutline& code = editor.code;
  const Block* const body = loop.bodies.front();
  const std::string leave = editor.as_statement("break");
  std::vector<std::string> stops = clauses_near(editor, body->statements.back()->tokens.begin);
  std::erase_if(stops,
                [&](const std::string& stop) { return !may_change(code, stop, body->tokens); });
  for (const std::string& stop : stops) {
    editor.add(3.5, editor.insert(end_of(body), editor.guarded(stop, leave)));
  }
  for (const std::string& stop : clauses_near(editor, loop.head.end)) {
    if (may_change(code, stop, body->tokens))
      editor.add(4.5, editor.insert(start_of(body), editor.guarded(stop, leave)));
  }
  // What is asked once the loop is over is what it should have stopped at.
  std::vector<std::string> asked;
  for (const Statement* next = loop.next(); next != nullptr && asked.size() < 2;
       next = next->next()) {
    for (const Statement* branch = next; branch != nullptr && branch->is(Statement::Kind::branch);
         branch = branch->next_in_chain())
      asked.push_back(code.text(branch->condition));
  }
  if (asked.size() < 2) return;
  const std::string either = asked[0] + (code.is_python() ? " or " : " || ") + asked[1];
  editor.add(4, editor.insert(end_of(body), editor.guarded(either, leave)));
}

}  // namespace

void negate_conditions(Editor& editor) {
  for (const Statement* statement : with_conditions(editor)) {
    editor.add(3.2, editor.replace(statement->condition, editor.negation_of(statement->condition)));
    for (const Range clause : clauses_of(editor.code, statement->condition))
      editor.add(3.2, editor.replace(clause, editor.negation_of(clause)));
  }
}

void drop_clauses(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const Statement* statement : with_conditions(editor)) {
    const std::vector<Range> clauses = clauses_of(code, statement->condition);
    for (std::size_t i = 1; i < clauses.size(); ++i) {
      const Range left = code.bytes(clauses[i - 1]);
      const Range right = code.bytes(clauses[i]);
      editor.add(3, {{{left.end, right.end}, ""}});
      editor.add(3, {{{left.begin, right.begin}, ""}});
    }
  }
}

void add_clauses(Editor& editor) {
  const SourceOutline& code = editor.code;
  const std::string both = code.is_python() ? " and " : " && ";
  const std::string either = code.is_python() ? " or " : " || ";
  for (const Statement* statement : with_conditions(editor)) {
    const Range condition = statement->condition;
    const bool has_or = code.find(condition, {"||", "or"}) < condition.end;
    const bool is_loop = statement->is(Statement::Kind::loop);
    for (const std::string& clause : clauses_near(editor, condition.end)) {
      if (is_loop && !may_change(code, clause, statement->tokens)) continue;
      editor.add(is_loop ? 3.8 : 5, has_or ? editor.surround(condition, "(", ')' + both + clause)
                                           : editor.append(condition, both + clause));
      if (!is_loop) editor.add(5.2, editor.append(condition, either + clause));
    }
  }
}

void add_guards(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const Statement* loop : editor.statements(Statement::Kind::loop)) {
    if (!loop->bodies.empty() && !loop->bodies.front()->statements.empty())
      add_exits(editor, *loop);
  }
  for (const Statement* statement : editor.statements(Statement::Kind::simple)) {
    if (statement->block->is_bare && code.is_python()) continue;
    for (const std::string& clause : clauses_near(editor, statement->tokens.begin)) {
      std::string text = editor.guarded(clause, code.text(statement->tokens));
      text = replace_matches(text, "\n", '\n' + editor.indent_of(statement->tokens.begin));
      editor.add(6, editor.replace(statement->tokens, text));
    }
  }
  for (const Statement* branch : editor.statements(Statement::Kind::branch)) {
    if (branch->bodies.size() != 2 || branch->bodies.back()->is_chained) continue;
    const Range last = branch->bodies.front()->tokens;
    const std::size_t at = code.find(
        {code.word(last.end) == "}" ? last.end + 1 : last.end, branch->tokens.end}, {"else"});
    for (const std::string& clause : clauses_near(editor, at))
      editor.add(4.8, editor.replace(at, code.is_python() ? "elif " + clause
                                                          : fmt::format("else if ({})", clause)));
  }
}

void skip_repeats(Editor& editor) {
  const SourceOutline& code = editor.code;
  const std::string go_on = editor.as_statement("continue");
  for (const Statement* loop : editor.statements(Statement::Kind::loop)) {
    if (loop->bodies.empty()) continue;
    const Block* const body = loop->bodies.front();
    const Range series{code.find(loop->head, {"in", ":"}) + 1, loop->head.end};
    if (code.is_python() && code.word(loop->tokens.begin) == "for")
      editor.add(4, editor.surround(series, "dict.fromkeys(", ")"));
    if (code.syntax() == Syntax::java && code.word(series.end - 3) == "toCharArray")
      editor.add(4.5, editor.replace(series.end - 3,
                                     "chars().distinct().mapToObj(each -> (char) each).toList"));
    const std::string pattern = R"(((?:\w+(?:\.|->))?\w+)(?:\[|\.charAt\()(\w+)[\])])";
    for (const Match& element : search_all(code.text(body->tokens), pattern)) {
      if (!code.has(loop->head, {element[2]})) continue;
      std::vector<const char*> forms{"strchr({1}, {0}) < {1} + {2}", "{1}.find({0}) < {2}"};
      if (code.syntax() == Syntax::java) forms = {"{1}.indexOf({0}) < {2}"};
      if (code.is_python()) forms = {"{0} in {1}[:{2}]"};
      for (const char* form : forms) {
        const std::string is_repeat =
            fmt::format(fmt::runtime(form), element[0], element[1], element[2]);
        editor.add(4, editor.insert(start_of(body), editor.guarded(is_repeat, go_on)));
      }
    }
  }
}

}  // namespace gallows
