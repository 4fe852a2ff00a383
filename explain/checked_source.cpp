#include "explain/checked_source.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

#include "explain/edits/edit.hpp"
#include "explain/edits/outline.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

/// Bytes may be written over it, as they may not over a string or a vector.
bool is_plain(Variable variable) {
  variable.type = replace_matches(variable.type, R"(\[\]|^array\s*<\s*|\s*,\s*\w+\s*>$)", "");
  return variable.is_scalar() && !variable.is_constant;
}

class Marker {
 public:
  explicit Marker(std::string_view source) : code_(std::string(source), Syntax::c) {}

  MarkedSource run() && {
    for (const Variable& variable : code_.variables) {
      if (!is_unset(variable)) continue;
      if (variable.is_local()) mark_local(variable);
      if (variable.owner() != nullptr && is_plain(variable)) mark_in_constructors(variable);
    }
    std::ranges::stable_sort(marks_.changes, {}, &Change::bytes);
    return {edited(code_.source(), marks_), std::move(variables_)};
  }

 private:
  bool is_unset(const Variable& variable) const {
    return code_.is_unset(variable) &&
           !code_.has({variable.declaration->tokens.begin, variable.at}, {"static", "extern"});
  }

  /// `form` has a place for what names the variable, and one for the mark's number.
  void mark(std::size_t after_token, const char* form, const std::string& name,
            const Variable& variable) {
    const std::size_t offset = code_.bytes({after_token, after_token + 1}).end;
    marks_.changes.push_back(
        {{offset, offset}, fmt::format(fmt::runtime(form), name, variables_.size())});
    variables_.push_back({std::string(variable.name), code_.token(variable.at).line,
                          code_.word(variable.at + 1) == "[", variable.owner() != nullptr});
  }

  /// Its name follows its keyword or, in a typedef, its body.
  bool is_called(const Statement& type, std::string_view name) const {
    const Range body = type.bodies.front()->tokens;
    return code_.word(code_.find(type.tokens, {"struct", "class"}) + 1) == name ||
           code_.word(body.end + 1) == name;
  }

  std::vector<const Statement*> constructors_of(const Statement& type) const {
    std::vector<const Statement*> found;
    for (const Statement& function : code_.statements) {
      const std::size_t name = function.head.begin - 2;
      if (function.is(Statement::Kind::function) && code_.is_name(name) &&
          code_.word(name - 1) != "~" && is_called(type, code_.word(name)))
        found.push_back(&function);
    }
    return found;
  }

  void mark_local(const Variable& local) {
    const Statement& declaration = *local.declaration;
    const std::string name(local.name);
    if (declaration.is(Statement::Kind::loop)) {
      if (local.is_scalar()) mark(local.at, " = GALLOWS_GARBAGE({1})", name, local);
      return;
    }
    if (is_plain(local))
      return mark(declaration.tokens.end - 1, " GALLOWS_UNSET({}, {})", name, local);
    for (const Variable& member : code_.variables) {
      if (member.owner() != nullptr && is_called(*member.owner(), local.type) && is_unset(member) &&
          is_plain(member) && constructors_of(*member.owner()).empty())
        mark(declaration.tokens.end - 1, " GALLOWS_UNSET({}, {})",
             fmt::format("{}.{}", name, member.name), member);
    }
  }

  /// But for one that sets it before its body, or that leaves the work to another.
  void mark_in_constructors(const Variable& member) {
    for (const Statement* constructor : constructors_of(*member.owner())) {
      const std::size_t brace = constructor->bodies.front()->tokens.begin - 1;
      if (!code_.has({constructor->head.end, brace},
                     {member.name, code_.word(constructor->head.begin - 2)}) &&
          code_.is(brace - 1, {")", "}", "noexcept"}))
        mark(brace, " GALLOWS_UNSET_MEMBER({}, {})", std::string(member.name), member);
    }
  }

  SourceOutline code_;
  std::vector<UnsetVariable> variables_;
  Edit marks_;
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
