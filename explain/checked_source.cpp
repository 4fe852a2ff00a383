#include "explain/checked_source.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <map>

#include "sandbox/lexer.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

constexpr const char* declaration_start =
    R"(^\s*(?:register\s+)?(?:(?:unsigned|signed|short|long|int|char|bool|_Bool|float|double|(?:std::)?\w+_t|ll|LL)\b\s*)+|^\s*(?:std::)?array\s*<\s*(?:int|char|bool)\s*,\s*\w+\s*>)";

/// Comments, literals and the preprocessor's lines become spaces.
std::string only_code(std::string_view source) {
  const std::string text = blanked(source, Syntax::c, Blank::comments_and_strings);
  std::string code;
  bool continued = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    const bool is_directive = continued || search(line, R"(^\s*#)");
    continued = is_directive && search(line, R"(\\\s*$)");
    code += is_directive ? std::string(line.size(), ' ') : std::string(line);
    code += '\n';
  }
  return code;
}

class Marker {
 public:
  explicit Marker(std::string_view source) : source_(source), code_(only_code(source)) {}

  MarkedSource run() && {
    std::size_t start = 0;
    for (std::size_t at = 0; at < code_.size(); ++at) {
      const std::string_view statement = std::string_view(code_).substr(start, at - start);
      if (code_[at] == '{' && search(statement, R"([=\]]\s*$)")) {
        at = end_of_braces(at);
        continue;
      }
      if (code_[at] == '{')
        holds_statements_.push_back(
            !search(statement, R"(\b(struct|class|union|enum|namespace|extern)\b[^()]*$)"));
      if (code_[at] == '}' && !holds_statements_.empty()) holds_statements_.pop_back();
      if (code_[at] == ';' && !holds_statements_.empty() && holds_statements_.back())
        mark_statement(start, at);
      if (code_[at] == '{' || code_[at] == '}' || code_[at] == ';') start = at + 1;
    }
    MarkedSource marked{std::string(source_), std::move(variables_)};
    for (const auto& [at, mark] : marks_) marked.text.insert(at, mark);
    return marked;
  }

 private:
  std::size_t end_of_braces(std::size_t at) const {
    for (int depth = 0; at < code_.size(); ++at) {
      depth += int{code_[at] == '{'} - int{code_[at] == '}'};
      if (depth == 0) break;
    }
    return at;
  }

  /// The statement runs from `start` to its semicolon at `end`.
  void mark_statement(std::size_t start, std::size_t end) {
    const auto text_from = [&](std::size_t at) {
      return std::string_view(code_).substr(at, end - at);
    };
    const auto loop = search(text_from(start), R"(^\s*for\s*\()");
    if (loop) start += (*loop)[0].size();
    const auto type = search(text_from(start), declaration_start);
    if (!type) return;
    start += (*type)[0].size();
    int depth = 0;
    for (std::size_t at = start; at <= end; ++at) {
      depth += int{std::string_view("([{").find(code_[at]) != std::string_view::npos};
      depth -= int{std::string_view(")]}").find(code_[at]) != std::string_view::npos};
      if (at < end && (code_[at] != ',' || depth > 0)) continue;
      mark_declarator(start, at, loop ? std::nullopt : std::optional(end + 1));
      start = at + 1;
    }
  }

  /// The mark is a statement, at `statement_at`; in the head of a loop, it is a value instead.
  void mark_declarator(std::size_t start, std::size_t end,
                       std::optional<std::size_t> statement_at) {
    const auto found = search(std::string_view(code_).substr(start, end - start),
                              R"(^([\s*]*)([A-Za-z_]\w*)\s*((?:\[[^=]*\]\s*)?)$)");
    if (!found) return;
    const std::string& name = (*found)[2];
    const std::size_t number = variables_.size();
    const auto name_at = code_.begin() + static_cast<std::ptrdiff_t>(start + (*found)[1].size());
    const auto line = static_cast<std::size_t>(1 + std::count(code_.begin(), name_at, '\n'));
    variables_.push_back({name, line, !(*found)[3].empty()});
    if (statement_at) {
      marks_[*statement_at] += fmt::format(" GALLOWS_UNSET({}, {})", name, number);
    } else {
      marks_[end] = fmt::format(" = GALLOWS_GARBAGE({})", number);
    }
  }

  std::string_view source_;
  std::string code_;
  /// For each brace that is open: whether it is a block, and not the body of a type.
  std::vector<bool> holds_statements_;
  std::vector<UnsetVariable> variables_;
  /// From last to first, so that putting one in does not move the rest.
  std::map<std::size_t, std::string, std::greater<>> marks_;
};

}  // namespace

MarkedSource mark_unset_variables(std::string_view source) { return Marker(source).run(); }

std::string without_idle_widths(std::string source, std::size_t longest_line) {
  if (longest_line == 0) return source;
  // Any other set of characters may read on past the end of a line.
  const std::string reads_one_line = R"(%(\d{1,9})(s|\[a-z\]|\[\^(?:\\r)?\\n(?:\\r)?\]))";
  for (const Match& call : search_all(source, R"re(scanf\s*\([^";]*"[^"]*")re")) {
    std::string mended = call[0];
    for (const Match& field : search_all(call[0], reads_one_line)) {
      if (std::stoul(field[1]) >= longest_line)
        boost::replace_first(mended, field[0], '%' + field[2]);
    }
    if (mended != call[0]) boost::replace_first(source, call[0], mended);
  }
  return source;
}

}  // namespace gallows
