// The rows that edit a constant, a name or the shape of an expression.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "explain/edits/rows.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

using Choices = std::vector<std::pair<std::string, double>>;

/// What a literal may have been meant to be, with the cost of each.
Choices literals_near(const std::string& literal, bool is_python) {
  if (const auto character = search(literal, "^'([0-9azAZ])'$")) {
    static const std::map<std::string, Choices> ends{{"a", {{"'A'", 2.5}, {"'z'", 3}}},
                                                     {"A", {{"'a'", 2.5}, {"'Z'", 3}}},
                                                     {"z", {{"'Z'", 3}}},
                                                     {"Z", {{"'z'", 3}}}};
    return ends.contains((*character)[1]) ? ends.at((*character)[1])
                                          : Choices{{(*character)[1], 3}};
  }
  if (literal == R"('\n')" && !is_python) return {{"EOF", 2.5}};
  if (literal.starts_with("3.14")) return {{"3.14159265358979", 2}, {"3.14", 3}};
  const auto whole = search(literal, R"(^(0|[1-9]\d{0,16})(\.0*)?([A-Za-z]*)$)");
  if (!whole) return {};
  const long long value = std::stoll((*whole)[1]);
  const auto spelt = [&](long long other) {
    return fmt::format("{}{}{}", other, (*whole)[2], (*whole)[3]);
  };
  Choices near{{spelt(value + 1), 1.5}, {spelt(value - 1), value == 0 ? 2.5 : 1.5}};
  if (value >= 2) near.insert(near.end(), {{spelt(value * 10), 3.5}, {spelt(0), 4}, {spelt(1), 4}});
  if (value >= 4) near.insert(near.end(), {{spelt(value + 2), 3.5}, {spelt(value - 2), 3.5}});
  if (value >= 100 && value % 10 == 0) near.emplace_back(spelt(value / 10), 3.5);
  if (value <= 9 && literal.size() == 1 && !is_python) near.emplace_back('\'' + literal + '\'', 5);
  return near;
}

/// 0 if it is no binary operator. One that binds more tightly has a higher one.
int precedence_of(const SourceOutline& code, std::size_t at) {
  static const std::map<std::string_view, int> table{
      {"=", 1},  {"||", 2}, {"or", 2}, {"&&", 3}, {"and", 3}, {"|", 4},  {"^", 5},  {"&", 6},
      {"==", 7}, {"!=", 7}, {"<", 7},  {"<=", 7}, {">", 7},   {">=", 7}, {"<<", 8}, {">>", 8},
      {"+", 9},  {"-", 9},  {"*", 10}, {"/", 10}, {"//", 10}, {"%", 10}};
  const auto found = table.find(code.word(at));
  return found != table.end() && code.follows_operand(at) && code.partner(at) == at ? found->second
                                                                                    : 0;
}

constexpr int of_a_comparison = 7;

/// Each run of operands that has a binary operator between one and the next.
std::vector<std::vector<Range>> chains_in(const Editor& editor) {
  constexpr std::size_t longest = 12;
  const SourceOutline& code = editor.code;
  std::vector<std::vector<Range>> chains;
  for (std::size_t at : editor.expression_tokens()) {
    if (precedence_of(code, at - 1) > 0 || code.is(at - 1, {"-", "!", "*", "&", "++", "--", "~"}))
      continue;
    std::vector<Range> operands;
    while (code.end_of_operand(at) > at && operands.size() < longest) {
      operands.push_back({at, code.end_of_operand(at)});
      if (precedence_of(code, operands.back().end) == 0) break;
      at = operands.back().end + 1;
    }
    if (!operands.empty()) chains.push_back(std::move(operands));
  }
  return chains;
}

bool is_whole_number(const Variable& variable) {
  return variable.type.empty() ||
         (variable.is_scalar() && !variable.is_real() && !variable.type.starts_with("bool"));
}

/// Of adding or taking one from the operand that starts at a token; 0 if that is not worth a try.
double cost_of_one_off(const SourceOutline& code, std::size_t at) {
  const Statement& statement = *code.statement_at(at);
  const bool is_in_a_loops_head =
      statement.is(Statement::Kind::loop) && statement.head.contains(at);
  if (code.is(at - 1, {"<", "<=", ">", ">=", "==", "!="}))
    return is_in_a_loops_head || statement.within(Statement::Kind::loop) != nullptr ? 2.8 : 4.5;
  if (!code.is(at - 1, {"[", "=", "return", ",", "(", "+", "-"})) return 0;
  return is_in_a_loops_head || code.word(at - 1) == "[" ? 2.8 : 4;
}

/// How many times its value is used.
std::size_t uses_of(const SourceOutline& code, const Variable& variable) {
  std::size_t uses = 0;
  for (std::size_t at = variable.scope.begin; at < variable.scope.end; ++at) {
    if (code.word(at) == variable.name && at != variable.at &&
        !code.is(at + 1, {"=", "+=", "++", "--"}) && !code.is(at - 1, {"&", ">>", "++", "--"}))
      ++uses;
  }
  return uses;
}

/// Puts each whole number that is at hand in place of some tokens.
void try_variables(Editor& editor, Range tokens, double cost) {
  for (const Variable* variable : editor.code.variables_around(tokens.begin)) {
    if (is_whole_number(*variable) && !variable->value.contains(tokens.begin))
      editor.add(cost, editor.replace(tokens, std::string(variable->name)));
  }
}

/// Those that could stand where a token names `used`, with the cost of each.
Choices names_like(const SourceOutline& code, std::size_t at, const Variable& used,
                   const std::map<const Variable*, std::size_t>& uses) {
  std::vector<const Variable*> others = code.variables_around(at);
  if (code.is_member(at)) {
    others.clear();
    for (const Variable& member : code.variables) {
      if (member.owner() == used.owner()) others.push_back(&member);
    }
  }
  Choices names;
  for (const Variable* other : others) {
    const bool is_unknown = other->type.empty() || used.type.empty();
    const bool is_near = is_unknown || (other->is_scalar() && used.is_scalar());
    // Python lets a name be used before the line that sets it, but seldom to any good.
    const bool comes_later = code.is_python() && other->at > at;
    if (other->name == used.name || (other->type != used.type && !is_near)) continue;
    // A value that is worked out is meant to be used.
    const double for_waste = (uses.at(&used) == 1 ? 1.2 : 0) - (uses.at(other) == 0 ? 1 : 0);
    names.emplace_back(other->name,
                       (other->type == used.type ? 3 : 4) + (comes_later ? 2 : 0) + for_waste);
  }
  return names;
}

}  // namespace

void change_constants(Editor& editor) {
  const SourceOutline& code = editor.code;
  std::vector<Token> literals;
  for (const NumberMacro& macro : code.macros()) literals.push_back(macro.value);
  for (const std::size_t at : editor.expression_tokens()) {
    if (code.is(at, Token::Kind::name) || code.is(at, Token::Kind::symbol)) continue;
    literals.push_back(code.token(at));
    if (!code.is(at, Token::Kind::number)) continue;
    try_variables(editor, {at, at + 1}, code.is(at, {"0", "1"}) ? 5 : 4.2);
    if ((code.word(at - 1) == "/" || code.word(at + 1) == "/") && search(code.word(at), R"(^\d+$)"))
      editor.add(1.5, editor.append({at, at + 1}, ".0"));
  }
  // By the literal, and what it becomes: the cost, and the change of each copy.
  std::map<std::pair<std::string_view, std::string>, std::pair<double, Changes>> copies;
  for (const Token& literal : literals) {
    for (const auto& [text, cost] : literals_near(std::string(literal.text), code.is_python())) {
      const Change change{{literal.offset, literal.offset + literal.text.size()}, text};
      editor.add(cost, {change});
      auto& [cost_of_all, changes] = copies[{literal.text, text}];
      cost_of_all = cost + (is_among(literal.text, {"0", "1"}) ? 3 : 0.5);
      changes.push_back(change);
    }
  }
  for (const auto& [literal, all] : copies) editor.add(all.first, all.second);
}

void move_bounds(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const std::vector<Range>& chain : chains_in(editor)) {
    for (const Range operand : chain) {
      const bool ends_a_sum =
          precedence_of(code, operand.end) <= of_a_comparison && code.word(operand.end) != "=";
      const Variable* const variable = code.variable_at(operand.begin);
      const bool may_be_whole =
          code.is_name(operand.begin) &&
          (operand.size() > 1 || (variable != nullptr && is_whole_number(*variable)));
      const double cost = ends_a_sum && may_be_whole ? cost_of_one_off(code, operand.begin) : 0;
      if (cost == 0) continue;
      for (const char* step : {" - 1", " + 1"}) editor.add(cost, editor.append(operand, step));
    }
  }
}

void add_operands(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const std::vector<Range>& chain : chains_in(editor)) {
    const Range last = chain.back();
    const Statement& statement = *code.statement_at(last.begin);
    const Variable* const variable = code.variable_at(last.begin);
    const bool is_a_result =
        code.is(last.end, {";", ")", ","}) && statement.bodies.empty() &&
        (chain.size() > 1 || is_print(code, statement) || code.word(last.begin - 1) == "return");
    if (!is_a_result || variable == nullptr || !variable->is_scalar()) continue;
    for (const Variable* other : code.variables_around(last.begin)) {
      for (const char* sign : {"/", "*", "+", "-"}) {
        if (other->is_scalar())
          editor.add(6, editor.append(last, fmt::format(" {} {}", sign, other->name)));
      }
    }
  }
}

void replace_names(Editor& editor) {
  const SourceOutline& code = editor.code;
  std::set<std::string_view> functions;
  for (const Statement& statement : code.statements) {
    if (statement.is(Statement::Kind::function))
      functions.insert(code.word(statement.head.begin - 2));
  }
  std::map<const Variable*, std::size_t> uses;
  for (const Variable& variable : code.variables) uses[&variable] = uses_of(code, variable);
  // By the statement, the name, and what it becomes.
  std::map<std::tuple<std::size_t, std::string_view, std::string>, Changes> throughout;
  for (const std::size_t at : editor.expression_tokens()) {
    const Variable* const used = code.variable_at(at);
    if (used == nullptr) {
      if (functions.contains(code.word(at)) && code.word(at + 1) != "(")
        editor.add(2, editor.append({at, at + 1}, "()"));
      continue;
    }
    for (const auto& [name, cost] : names_like(code, at, *used, uses)) {
      editor.add(cost, editor.replace(at, name));
      throughout[{code.statement_at(at)->tokens.begin, used->name, name}].push_back(
          editor.replace(at, name).front());
    }
  }
  for (const auto& [key, changes] : throughout) editor.add(4.5, changes);
  for (const std::vector<Range>& chain : chains_in(editor)) {
    const Range first = chain.front();
    if (chain.size() == 2 && code.word(first.begin - 1) == "[")
      try_variables(editor, {first.begin, chain.back().end}, 4);
    if (code.is(chain.back().end - 1, {"++", "--"}) || code.is(first.begin, {"++", "--"}))
      try_variables(editor, chain.back(), 5);
  }
}

void exchange_operands(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const std::vector<Range>& chain : chains_in(editor)) {
    for (std::size_t i = 1; i < chain.size(); ++i) {
      if (code.is(chain[i - 1].end, {"-", "/", "//", "%"}))
        editor.add(2.5, editor.exchange(chain[i - 1], chain[i]));
    }
  }
  for (const std::size_t at : editor.expression_tokens()) {
    if (code.word(at) == "[" && code.word(at - 1) == "]")
      editor.add(3, editor.exchange(code.inside(code.partner(at - 1)), code.inside(at)));
    if (code.word(at) != "(" || !code.is_name(at - 1)) continue;
    std::vector<Range> arguments = code.split(code.inside(at), {","});
    std::erase_if(arguments, [&](Range each) { return code.is(each.begin, Token::Kind::string); });
    constexpr std::size_t farthest = 3;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      for (std::size_t j = i + 1; j < std::min(arguments.size(), i + farthest); ++j)
        editor.add(3, editor.exchange(arguments[i], arguments[j]));
    }
  }
}

void add_brackets(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const std::vector<Range>& chain : chains_in(editor)) {
    for (std::size_t first = 0; first < chain.size(); ++first) {
      int loosest = INT32_MAX;
      for (std::size_t last = first + 1; last < chain.size(); ++last) {
        loosest = std::min(loosest, precedence_of(code, chain[last - 1].end));
        const Range part{chain[first].begin, chain[last].end};
        const int left = precedence_of(code, part.begin - 1);
        const bool is_regrouped =
            left > loosest || precedence_of(code, part.end) > loosest ||
            (left == loosest && code.is(part.begin - 1, {"-", "/", "//", "%"}));
        if (!is_regrouped) continue;
        // Brackets that cut through a sum or a comparison are seldom meant.
        const bool is_whole =
            (left <= loosest || code.word(chain[first].end) != "=") &&
            (loosest > of_a_comparison || loosest == 1 ||
             std::max(left, precedence_of(code, part.end)) < of_a_comparison || last == first + 1);
        editor.add(is_whole ? 2.5 : 6, editor.surround(part, "(", ")"));
      }
    }
  }
}

}  // namespace gallows
