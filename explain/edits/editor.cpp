#include "explain/edits/editor.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <map>

#include "support/pattern.hpp"

namespace gallows {
namespace {

const Changes impossible{{{1, 0}, ""}};

Changes insertion(std::size_t offset, std::string text) {
  return {{{offset, offset}, std::move(text)}};
}

}  // namespace

Changes operator+(Changes a, const Changes& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

void Editor::add(double cost, Changes changes) {
  const std::string& source = code.source();
  std::ranges::stable_sort(changes, {}, &Change::bytes);
  const std::size_t line_end = source.find('\n');
  const bool has_crlf =
      line_end != std::string::npos && line_end > 0 && source[line_end - 1] == '\r';
  std::size_t done = 0;
  for (auto& [bytes, text] : changes) {
    if (bytes.begin < done || bytes.end < bytes.begin) return;
    done = bytes.end;
    if (has_crlf) text = replace_matches(text, R"(\r?\n)", "\r\n");
  }
  if (changes.empty()) return;
  Edit edit{std::move(changes), cost, mends, is_bold};
  const Range bytes = edit.bytes();
  if (source.compare(bytes.begin, bytes.size(), edited(source, edit, bytes)) != 0)
    edits_.push_back(std::move(edit));
}

Changes Editor::replace(Range tokens, std::string text) const {
  return {{code.bytes(tokens), std::move(text)}};
}

Changes Editor::replace(std::size_t at, std::string text) const {
  return replace({at, at + 1}, std::move(text));
}

Changes Editor::surround(Range tokens, std::string opening, std::string closing) const {
  return insertion(code.bytes(tokens).begin, std::move(opening)) +
         append(tokens, std::move(closing));
}

Changes Editor::append(Range tokens, std::string text) const {
  return insertion(code.bytes(tokens).end, std::move(text));
}

Changes Editor::exchange(Range one, Range other) const {
  return replace(one, code.text(other)) + replace(other, code.text(one));
}

std::string Editor::indent_of(std::size_t at) const {
  const std::string& source = code.source();
  const std::size_t start = source.rfind('\n', code.token(at).offset) + 1;
  return source.substr(start, source.find_first_not_of(" \t", start) - start);
}

std::size_t Editor::end_of_line(Range tokens) const {
  const std::string& source = code.source();
  const std::size_t last = code.bytes(tokens).end;
  const std::size_t end = std::min(source.find_first_of("\r\n", last), source.size());
  const std::string rest = source.substr(last, end - last);
  const bool opens_comment = rest.find("/*") != std::string::npos && !rest.ends_with("*/");
  return code.starts_line(tokens.end) && !opens_comment ? end : last;
}

Changes Editor::insert_in_lines(Slot slot, const std::string& text) const {
  const std::vector<const Statement*>& all = slot.block->statements;
  if (all.empty()) return insertion(code.token(slot.block->tokens.end).offset, text + ' ');
  const bool is_at_end = slot.index == all.size();
  const Range neighbour = all[is_at_end ? slot.index - 1 : slot.index]->tokens;
  const std::string line_end = '\n' + indent_of(neighbour.begin);
  const std::string lines = boost::replace_all_copy(text, "\n", line_end);
  if (code.starts_line(neighbour.begin)) {
    return is_at_end ? insertion(end_of_line(neighbour), line_end + lines)
                     : insertion(code.bytes(neighbour).begin, lines + line_end);
  }
  if (code.is_python() && text.find('\n') != std::string::npos) return impossible;
  const std::string separator = code.is_python() ? "; " : " ";
  return is_at_end ? append(neighbour, separator + lines)
                   : insertion(code.bytes(neighbour).begin, lines + separator);
}

Changes Editor::insert(Slot slot, const std::string& text) const {
  if (slot.block->is_chained || !slot.block->is_code) return impossible;
  Changes changes = insert_in_lines(slot, text);
  if (!slot.block->is_bare || code.is_python()) return changes;
  const Changes braces = add_braces(*slot.block, *slot.block->statements.back());
  return Changes{braces.front()} + changes + Changes{braces.back()};
}

Changes Editor::add_braces(const Block& block, const Statement& last) const {
  const std::size_t first = block.tokens.begin;
  return append({first - 1, first}, " {") +
         (code.starts_line(last.tokens.begin)
              ? insertion(end_of_line(last.tokens), '\n' + indent_of(first - 1) + '}')
              : append(last.tokens, " }"));
}

Changes Editor::remove(const Statement& statement) const {
  const Block& block = *statement.block;
  const Range tokens = statement.tokens;
  const bool has_own_lines = code.starts_line(tokens.begin) && code.starts_line(tokens.end);
  if (code.is_python() ? block.statements.size() == 1 || !has_own_lines : block.is_bare)
    return impossible;
  const std::size_t start = code.bytes(tokens).begin - indent_of(tokens.begin).size();
  if (!has_own_lines || start < 2 || code.source()[start - 1] != '\n') return replace(tokens, "");
  return {{{start - (code.source()[start - 2] == '\r' ? 2 : 1), end_of_line(tokens)}, ""}};
}

std::string Editor::text_of(const Statement& statement) const {
  return boost::replace_all_copy(code.text(statement.tokens),
                                 '\n' + indent_of(statement.tokens.begin), "\n");
}

std::string Editor::as_statement(const std::string& expression) const {
  return code.is_python() ? expression : expression + ';';
}

std::string Editor::guarded(const std::string& condition, const std::string& statement) const {
  if (!code.is_python()) return fmt::format("if ({}) {}", condition, statement);
  return fmt::format("if {}:\n    {}", condition,
                     boost::replace_all_copy(statement, "\n", "\n    "));
}

std::string Editor::negation_of(Range condition) const {
  static const std::map<std::string_view, std::string> opposites{
      {"==", "!="}, {"!=", "=="}, {"<", ">="},     {">=", "<"},
      {">", "<="},  {"<=", ">"},  {"in", "not in"}};
  const auto [begin, end] = condition;
  const bool is_compound = code.find(condition, {"&&", "||", "and", "or", "?"}) < end;
  if (!is_compound &&
      (code.word(begin) == "not" || (code.word(begin) == "!" && code.end_of_operand(begin) == end)))
    return code.text({begin + 1, end});
  for (std::size_t at = begin; at < end && !is_compound; at = code.after(at)) {
    if (!opposites.contains(code.word(at)) || code.partner(at) != at) continue;
    const bool has_not = code.word(at - 1) == "not";
    return fmt::format("{} {} {}", code.text({begin, has_not ? at - 1 : at}),
                       has_not ? "in" : opposites.at(code.word(at)), code.text({at + 1, end}));
  }
  const char* const sign = code.is_python() ? "not " : "!";
  return code.end_of_operand(begin) == end ? sign + code.text(condition)
                                           : fmt::format("{}({})", sign, code.text(condition));
}

std::vector<const Statement*> Editor::statements(Statement::Kind kind) const {
  std::vector<const Statement*> found;
  for (const Statement& statement : code.statements) {
    if (statement.is(kind) && statement.block->is_code) found.push_back(&statement);
  }
  return found;
}

std::vector<std::size_t> Editor::expression_tokens() const {
  std::vector<bool> is_expression(code.size());
  const auto mark = [&](Range tokens, bool value) {
    for (std::size_t at = tokens.begin; at < std::min(tokens.end, code.size()); ++at)
      is_expression[at] = value;
  };
  for (const Statement& statement : code.statements) {
    mark(statement.tokens, statement.block->is_code && !statement.is(Statement::Kind::function) &&
                               !code.is(statement.tokens.begin, {"import", "from", "global"}));
  }
  for (const Variable& variable : code.variables) {
    if (variable.type_tokens.empty()) continue;
    mark(variable.type_tokens, false);
    mark({code.is(variable.at - 1, {"*", "&"}) ? variable.at - 1 : variable.at,
          variable.value.empty() ? variable.at + 1 : variable.value.begin},
         false);
    mark(variable.value, true);
  }
  std::vector<std::size_t> tokens;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.word(at) == "<" && code.partner(at) > at) {
      at = code.partner(at);
    } else if (is_expression[at]) {
      tokens.push_back(at);
    }
  }
  return tokens;
}

}  // namespace gallows
