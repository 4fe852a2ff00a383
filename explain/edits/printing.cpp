// The rows that edit what a program prints, and the formats by which it reads.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "explain/edits/rows.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

const std::string conversion = R"(%[-+0#]*\d*(?:\.\d*)?(?:hh?|ll?|L|z)?[diufFeEgGcs])";
const std::string number_in_text = R"(-?\d+(?:\.\d+)?)";

/// A text cut at its holes, such as the conversions of a format or the numbers of an answer. There
/// is one piece more than there are holes.
struct Holed {
  std::vector<std::string> pieces{""};
  std::vector<std::string> holes;

  Holed(std::string_view text, const std::string& hole) {
    for (const Match& part : search_all(text, '(' + hole + R"()|\\.|%%|(?s:.))")) {
      if (part[1].empty()) {
        pieces.back() += part[0];
      } else {
        holes.push_back(part[0]);
        pieces.emplace_back();
      }
    }
  }
};

std::string as_literal(std::string text, bool is_a_format) {
  text = replace_matches(text, R"([\\"])", R"(\\\0)");
  text = replace_matches(replace_matches(text, "\n", R"(\\n)"), "\t", R"(\\t)");
  return is_a_format ? replace_matches(text, "%", "%%") : text;
}

/// The conversion that would print a number as the answer has it.
std::string fitted_hole(const std::string& hole, const std::string& number) {
  const std::size_t point = number.find('.');
  const std::size_t decimals = point == std::string::npos ? 0 : number.size() - point - 1;
  if (hole.starts_with('{') && decimals > 0)
    return replace_matches(hole, R"((:.*)?\}$)", fmt::format(":.{}f}}", decimals));
  const auto parts = search(hole, R"(^%[^a-zA-Z]*(\w*([dif]))$)");
  if (!parts) return hole;
  if ((*parts)[2] == "f")
    return decimals == 6 ? '%' + (*parts)[1] : fmt::format("%.{}{}", decimals, (*parts)[1]);
  const bool is_padded = number.size() > 1 && number.starts_with('0');
  return is_padded ? fmt::format("%0{}{}", number.size(), (*parts)[1]) : hole;
}

/// Texts for a literal, and how often the answers suggest each.
using Fits = std::map<std::string, int>;

/// Puts the literal's holes in place of the answer's numbers from `first` on.
void fit_at(const Holed& literal, const Holed& answer, std::size_t first, Fits& fits) {
  const bool is_a_format = literal.holes.front().starts_with('%');
  std::string middle;
  bool pads = false;
  for (std::size_t i = 0; i < literal.holes.size(); ++i) {
    if (i > 0) middle += as_literal(answer.pieces[first + i], is_a_format);
    const std::string hole = fitted_hole(literal.holes[i], answer.holes[first + i]);
    pads = pads || hole.starts_with("%02");
    middle += hole;
  }
  if (pads) middle = replace_matches(middle, R"(%2?d)", "%02d");
  const std::string& before = answer.pieces[first];
  const std::string& after = answer.pieces[first + literal.holes.size()];
  const std::string lead = as_literal(before.substr(before.rfind('\n') + 1), is_a_format);
  const std::string trail = as_literal(after.substr(0, after.find('\n')), is_a_format);
  const bool ends_line = after.find('\n') != std::string::npos || after.empty();
  fits[lead + middle + trail] += 1;
  if (ends_line) fits[lead + middle + trail + "\\n"] += 1;
  // The text between two numbers on a line may be printed with either.
  if (first > 0 && before.find('\n') == std::string::npos) fits[middle + trail] += 1;
  if (!ends_line) fits[lead + middle] += 1;
}

/// What a literal may have been meant to be, the nearest first.
std::vector<std::string> fits_of(const std::string& text, const std::vector<std::string>& answers) {
  constexpr std::size_t most = 5;
  constexpr std::size_t longest = 300;
  const Holed literal(text, conversion + R"(|\{[^{}]*\}|\d+)");
  Fits fits;
  for (const std::string& whole : answers) {
    const Holed answer(whole, number_in_text);
    for (std::size_t first = 0; first + literal.holes.size() <= answer.holes.size(); ++first) {
      if (!literal.holes.empty()) {
        fit_at(literal, answer, first, fits);
        continue;
      }
      for (const Match& line : search_all(answer.pieces[first], "[^\n]+")) {
        for (const char* end : {"", "\\n"}) fits[as_literal(line[0], false) + end] += 1;
      }
    }
  }
  std::multimap<std::size_t, std::string> by_distance;
  for (const auto& [fit, count] : fits) {
    if (fit.size() > longest || text.size() > longest) continue;
    const std::size_t distance = edit_distance(lower_case(text), lower_case(fit));
    // To copy a text that only one test has would be to hard-code that test.
    if (count > 1 || 2 * distance <= std::max(fit.size(), text.size()))
      by_distance.emplace(distance, fit);
  }
  std::vector<std::string> nearest;
  for (auto each = by_distance.begin(); each != by_distance.end() && nearest.size() < most; ++each)
    nearest.push_back(each->second);
  return nearest;
}

bool reads(const SourceOutline& code, const Statement& statement) {
  return code.has(statement.tokens,
                  {"scanf", "cin", "getchar", "gets", "fgets", "getline", "input", "readline",
                   "readLine", "next", "nextInt", "nextLong", "nextDouble", "nextLine"});
}

Change with_contents(const SourceOutline& code, std::size_t literal, std::string text) {
  const std::string_view old = code.token(literal).contents;
  const auto begin = static_cast<std::size_t>(old.data() - code.source().data());
  return {{begin, begin + old.size()}, std::move(text)};
}

/// The `(` of each call of `printf` or `scanf` whose format is a literal.
std::vector<std::size_t> formatted_calls(const SourceOutline& code) {
  std::vector<std::size_t> calls;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is(at - 1, {"printf", "scanf"}) && code.is(at + 1, Token::Kind::string))
      calls.push_back(at);
  }
  return calls;
}

std::string letters_for(const std::string& type, bool is_read, Syntax syntax) {
  if (type == "float") return "f";
  if (type == "double") return is_read ? "lf" : "f";
  if (type == "int" || (type == "long" && syntax == Syntax::java)) return "d";
  if (type == "long" || type == "long int") return "ld";
  return type.starts_with("long long") ? "lld" : "";
}

}  // namespace

bool is_print(const SourceOutline& code, const Statement& statement) {
  return statement.is(Statement::Kind::simple) && !reads(code, statement) &&
         code.has(statement.tokens, {"printf", "puts", "putchar", "cout", "print", "println"});
}

Changes fitted_conversions(const Editor& editor,
                           const std::function<std::string(const Variable&)>& type_of) {
  const SourceOutline& code = editor.code;
  Changes changes;
  for (const std::size_t call : formatted_calls(code)) {
    const std::vector<Range> arguments = code.split(code.inside(call), {","});
    const Holed format(code.token(call + 1).contents, conversion);
    std::string text = format.pieces.front();
    for (std::size_t i = 0; i < format.holes.size(); ++i) {
      std::string hole = format.holes[i];
      const std::size_t first = i + 1 < arguments.size() ? arguments[i + 1].begin : code.size();
      const Variable* const variable =
          code.variable_at(code.is(first, {"&", "("}) ? first + 1 : first);
      const std::string type =
          variable == nullptr ? "" : replace_matches(type_of(*variable), R"(\[\])", "");
      const std::string letters = letters_for(type, code.word(call - 1) == "scanf", code.syntax());
      if (!letters.empty())
        hole = replace_matches(
            hole, letters.ends_with('d') ? R"((\.\d*)?l*f$|l*[di]$)" : "l*[dif]$", letters);
      text += hole + format.pieces[i + 1];
    }
    if (text != code.token(call + 1).contents)
      changes.push_back(with_contents(code, call + 1, text));
  }
  return changes;
}

void fit_literals(Editor& editor) {
  const SourceOutline& code = editor.code;
  std::map<std::string, std::vector<std::size_t>> copies;
  for (const std::size_t at : editor.expression_tokens()) {
    if (!code.is(at, Token::Kind::string) || reads(code, *code.statement_at(at))) continue;
    if (code.is_python() || code.word(at).ends_with('"')) {
      copies[std::string(code.token(at).contents)].push_back(at);
    } else if (is_print(code, *code.statement_at(at))) {
      for (const char* blank : {"' '", "'\\n'"}) editor.add(3, editor.replace(at, blank));
    }
  }
  Changes all;
  for (const auto& [text, places] : copies) {
    std::vector<std::string> fits = fits_of(text, editor.answers);
    const std::size_t fitted = fits.size();
    const std::string bare = replace_matches(text, R"((\\[nt]| )+$)", "");
    fits.insert(fits.end(),
                {bare + "\\n", bare, bare + ' ', replace_matches(text, R"(^(\\n| )+)", ""),
                 replace_matches(text, R"(( |\\t)*(\\n)( |\\t)*)", R"(\2)")});
    for (std::size_t rank = 0; rank < fits.size(); ++rank) {
      const double cost = 1.2 + 0.3 * static_cast<double>(rank) + (fits.front() == text ? 1 : 0);
      Changes each_copy;
      for (const std::size_t at : places) {
        each_copy.push_back(with_contents(code, at, fits[rank]));
        editor.add(cost + 0.2, {each_copy.back()});
      }
      editor.add(cost, each_copy);
      if (rank == 0 && fitted > 0) all = all + each_copy;
    }
  }
  editor.add(2.5, all);
}

void delete_prints(Editor& editor) {
  const SourceOutline& code = editor.code;
  Changes prompts;
  for (const Statement* statement : editor.statements(Statement::Kind::simple)) {
    if (!is_print(code, *statement)) continue;
    const Statement* next = statement->next();
    while (next != nullptr && is_print(code, *next)) next = next->next();
    const bool is_prompt = next != nullptr && reads(code, *next);
    editor.add(is_prompt ? 1 : 2, editor.remove(*statement));
    if (is_prompt) prompts = prompts + editor.remove(*statement);
  }
  editor.add(1.1, prompts);
}

void add_prints(Editor& editor) {
  const SourceOutline& code = editor.code;
  if (code.syntax() == Syntax::java) {
    // A writer that is never flushed.
    for (const Variable& variable : code.variables) {
      if (variable.is_local() && variable.type.ends_with("Writer"))
        editor.add(2, editor.insert(end_of(variable.declaration->block),
                                    std::string(variable.name) + ".flush();"));
    }
  }
  std::string line_end =
      code.has({0, code.size()}, {"cout"}) ? R"(std::cout << "\n";)" : R"(printf("\n");)";
  if (code.syntax() == Syntax::java) line_end = "System.out.println();";
  if (code.is_python()) line_end = "print()";
  for (const Statement& statement : code.statements) {
    if (statement.is(Statement::Kind::function)) continue;
    if (code.has(statement.tokens, {"printf", "putchar", "cout", "print"}))
      editor.add(statement.is(Statement::Kind::loop) ? 2.4 : 2.8,
                 editor.insert(after(statement), line_end));
    if (code.word(statement.tokens.begin) != "return" || code.syntax() != Syntax::c ||
        statement.next() != nullptr)
      continue;
    for (const Variable* variable : code.variables_around(statement.tokens.begin)) {
      const std::string letters = letters_for(variable->type, false, code.syntax());
      if (!letters.empty())
        editor.add(3.5, editor.insert(before(statement), fmt::format(R"(printf("%{}\n", {});)",
                                                                     letters, variable->name)));
    }
  }
}

void add_missing_case(Editor& editor) {
  const SourceOutline& code = editor.code;
  std::set<std::string> unprinted;
  for (const std::string& answer : editor.answers) {
    for (const Match& line : search_all(answer, R"((?m)^[^\d\n]{1,60}$)")) {
      const std::string text = as_literal(line[0], false);
      if (code.source().find(text) == std::string::npos && unprinted.size() < 4)
        unprinted.insert(text);
    }
  }
  for (const Statement* branch : editor.statements(Statement::Kind::branch)) {
    if (branch->bodies.size() != 1 || branch->bodies.front()->statements.empty()) continue;
    const Statement& model = *branch->bodies.front()->statements.back();
    const auto literal =
        search(code.text(model.tokens), R"re(^([^"]*")(?:[^"\\%]|\\[^n])*((?:\\n)?"[^"]*)$)re");
    if (!literal || !is_print(code, model)) continue;
    const std::string otherwise =
        '\n' + editor.indent_of(branch->tokens.begin) + (code.is_python() ? "else: " : "else ");
    for (const std::string& text : unprinted)
      editor.add(3,
                 editor.append(branch->tokens, otherwise + (*literal)[1] + text + (*literal)[2]));
  }
}

void mend_formats(Editor& editor) {
  const SourceOutline& code = editor.code;
  const Changes fitted = fitted_conversions(editor, &Variable::type);
  editor.add(1.6, fitted);
  for (const Change& change : fitted) editor.add(1.5, {change});
  for (const std::size_t call : formatted_calls(code)) {
    const bool is_read = code.word(call - 1) == "scanf";
    const std::string text(code.token(call + 1).contents);
    if (is_read) {
      const Holed format(text, conversion + R"(|%\d*\[[^\]]*\])");
      const std::string plain = fmt::to_string(fmt::join(format.holes, " "));
      for (const std::string& other : {plain, ' ' + plain, text + ' '})
        editor.add(other == plain ? 1.5 : 3, {with_contents(code, call + 1, other)});
    }
    for (const Range argument : code.split(code.inside(call), {","})) {
      const Variable* const variable = code.variable_at(argument.begin);
      if (is_read && variable != nullptr && (variable->is_scalar() || argument.size() > 1))
        editor.add(1, editor.surround(argument, "&", ""));
      if (!is_read && code.word(argument.begin) == "&")
        editor.add(1, editor.replace(argument.begin, ""));
    }
  }
}

}  // namespace gallows
