// The rows that need no code of their own: one word for another, and one pattern for another.
#include <algorithm>
#include <map>

#include "explain/edits/rows.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

using Substitutes = std::vector<std::pair<const char*, double>>;

/// With the cost of each.
const std::map<std::string_view, Substitutes>& substitutes() {
  static const std::map<std::string_view, Substitutes> table{
      {"<", {{"<=", 1}, {">", 2}, {">=", 3}, {"!=", 4}, {"==", 4}}},
      {"<=", {{"<", 1}, {">=", 2}, {">", 3}, {"==", 3.5}}},
      {">", {{">=", 1}, {"<", 2}, {"<=", 3}, {"==", 3.5}, {"!=", 4}}},
      {">=", {{">", 1}, {"<=", 2}, {"<", 3}, {"==", 3.5}}},
      {"==", {{"!=", 2}, {">=", 2}, {"<=", 2.5}, {">", 3}, {"<", 3}, {"=", 3}}},
      {"!=", {{"==", 2}, {"<", 2.5}, {">", 2.5}, {"<=", 3}, {">=", 3}}},
      {"&&", {{"||", 1.5}}},
      {"||", {{"&&", 1.5}}},
      {"and", {{"or", 1.5}}},
      {"or", {{"and", 1.5}}},
      {"+", {{"-", 2}, {"*", 3.5}, {"|", 4}}},
      {"-", {{"+", 2}}},
      {"*", {{"/", 3}, {"+", 3}}},
      {"/", {{"%", 2.5}, {"*", 3}}},
      {"//", {{"/", 2}, {"%", 2.5}}},
      {"%", {{"/", 2.5}}},
      {"&", {{"&&", 2}, {"%", 2.5}, {"|", 3}}},
      {"|", {{"||", 2}, {"&", 3}, {"^", 3}}},
      {"^", {{"|", 2.5}, {"&", 3}}},
      {"=", {{"+=", 2}, {"|=", 3}, {"*=", 3.5}, {"-=", 3.5}, {"&=", 3.5}}},
      {"+=", {{"=", 2.5}, {"-=", 2.5}, {"|=", 3}, {"*=", 3.5}}},
      {"-=", {{"+=", 2.5}, {"=", 3}}},
      {"*=", {{"+=", 3}, {"=", 3}}},
      {"/=", {{"%=", 3}}},
      {"%=", {{"/=", 3}}},
      {"^=", {{"|=", 2}}},
      {"|=", {{"=", 3}, {"^=", 3}, {"&=", 3}}},
      {"++", {{"--", 2.5}}},
      {"--", {{"++", 2.5}}},
      {"true", {{"false", 2}}},
      {"false", {{"true", 2}}},
      {"True", {{"False", 2}}},
      {"False", {{"True", 2}}},
      {"break", {{"continue", 2}}},
      {"continue", {{"break", 2}}},
      {"if", {{"while", 3}}},
      {"while", {{"if", 4}}},
      {"elif", {{"if", 2}}},
      {"is", {{"==", 1.5}}},
      {"min", {{"max", 2}}},
      {"max", {{"min", 2}}},
      {"any", {{"all", 2}}},
      {"all", {{"any", 2}}},
      {"abs", {{"fabs", 2}}},
      {"floor", {{"ceil", 2.5}, {"round", 2.5}}},
      {"ceil", {{"floor", 2.5}, {"round", 2.5}}},
      {"lower_bound", {{"upper_bound", 2}}},
      {"upper_bound", {{"lower_bound", 2}}},
      {"front", {{"back", 3}}},
      {"back", {{"front", 3}}},
      {"sizeof", {{"strlen", 2.5}}},
      {"endl", {{"'\\n'", 4}}},
      {"EOF", {{"'\\n'", 2.5}}},
      {"print", {{"println", 2.5}}},
      {"println", {{"print", 2.5}}},
      {"nextLine", {{"next", 2.5}}},
      {"replaceFirst", {{"replace", 2}}},
      {"lastIndexOf", {{"indexOf", 2.5}}},
      {"rfind", {{"find", 2.5}}},
      {"remove", {{"discard", 2}}},
      {"set", {{"dict.fromkeys", 3}, {"list", 3.5}}},
      {"sorted", {{"list", 3}}},
      {"HashSet", {{"LinkedHashSet", 3}}},
      {"TreeSet", {{"LinkedHashSet", 3}}},
      {"HashMap", {{"LinkedHashMap", 3}}},
      {"TreeMap", {{"LinkedHashMap", 3}}},
  };
  return table;
}

/// In a pattern, `$a` stands for one operand, `$s` for a string, and `$A` for any tokens. A `^`
/// before it is the start of a statement.
struct Rewrite {
  const char* from;
  const char* to;
  double cost;
  CauseKind mends = CauseKind::rule;
};

using Rewrites = std::vector<Rewrite>;

const Rewrites rewrites_in_any_language{
    {"$a = +$b", "$a += $b", 1},
    {"$a = -$b", "$a -= $b", 2},
    {"+= -$a", "+= $a", 1.8},
    {"= -$a", "= $a", 2.5},
    {"(-$a", "($a", 2.5},
    {"$a + 1", "$a", 2},
    {"$a - 1", "$a", 2},
    {"[$a + $b]", "[$a]", 4},
    {"[$a - $b]", "[$a]", 4},
    {"$a ^= $B;", "$a &= ~($B);", 2.5},
    {"$a ^ 2", "$a * $a", 2},
    {"$a % 2 == 1", "$a % 2 != 0", 2},
    {"$a - $b", "abs($a - $b)", 4},
};

const Rewrites rewrites_in_c_and_java{
    {"$a++", "++$a", 3.5},
    {"++$a", "$a++", 3.5},
    {"$a--", "--$a", 3.5},
    {"--$a", "$a--", 3.5},
    {"!$a", "$a", 2},
    {"$a = !$a", "$a = true", 2.5},
    {"^$a++;", "$a = 1;", 3},
    {"^$a--;", "$a = 0;", 3},
    {"^$a = 1;", "$a++;", 3},
    {"^$a = 0;", "$a--;", 3.5},
    {"^$a = $b;", "$b = $a;", 3},
    {"$a < $b < $c", "$a < $b && $b < $c", 1.5},
    {"$a <= $b <= $c", "$a <= $b && $b <= $c", 1.5},
    {"$a > $b > $c", "$a > $b && $b > $c", 1.5},
    {"$a >= $b >= $c", "$a >= $b && $b >= $c", 1.5},
    {"$a == $b == $c", "$a == $b && $b == $c", 1.5},
    {"$a == $b || $c)", "$a == $b || $a == $c)", 2},
    {"$a / $b", "(double) $a / $b", 2.5},
    {"$a / $b", "($a + $b - 1) / $b", 4.5},
    {"$a % $b", "($a % $b + $b) % $b", 4.5},
    {"return $a;", "return 0;", 3, CauseKind::exception},
    {"return $a;", "return !$a;", 3.5},
};

const Rewrites rewrites_in_c{
    {"$a * $b", "1LL * $a * $b", 2.5},
    {"1 << $a", "1LL << $a", 2},
    {"$a.size() - $b", "(int) $a.size() - $b", 2.5},
    {"$a != '\\n'", "$a != '\\n' && $a != EOF", 2.5, CauseKind::reading},
    {"($a = $B) != '\\n'", "($a = $B) != '\\n' && $a != EOF", 2.5, CauseKind::reading},
    {"$a != EOF", "$a != EOF && $a != '\\n'", 2.5, CauseKind::reading},
    {"($a = $B) != EOF", "($a = $B) != EOF && $a != '\\n'", 2.5, CauseKind::reading},
    {"$a == '\\n'", "$a == '\\n' || $a == EOF", 3, CauseKind::reading},
    {"^$a = getchar();", "$a = getchar(); if ($a == EOF) break;", 3, CauseKind::reading},
    {"$a == ' '", "$a == ' ' || $a == '\\n'", 3, CauseKind::reading},
    {"$a != ' '", "$a != ' ' && $a != '\\n'", 3, CauseKind::reading},
    {"^fgets($a, $B);", "fgets($a, $B); $a[strcspn($a, \"\\n\")] = 0;", 2.5, CauseKind::reading},
    {"getline(cin,", "getline(cin >> ws,", 2, CauseKind::reading},
    {"$a == $b", "strcmp($a, $b) == 0", 3},
    {"(strcmp($A))", "(strcmp($A) == 0)", 2},
    {"sizeof($a)", "strlen($a) + 1", 3, CauseKind::memory},
    {"malloc($A)", "malloc($A + 1)", 2, CauseKind::memory},
    {"malloc($A)", "calloc($A, 1)", 3, CauseKind::uninitialised},
    {"memset($a, $b, $C)", "memset($a, $b, sizeof($a))", 2},
    {"delete $a", "delete[] $a", 2, CauseKind::memory},
    {"new $a;", "new $a();", 3, CauseKind::uninitialised},
    {".at($A)", "[$A]", 4},
    {".find($A))", ".find($A) != std::string::npos)", 2},
    {".find($A))", ".find($A) == std::string::npos)", 2},
    {"$a[$B] > 0", "$a.count($B) > 0", 3.5},
    {"^$a.erase(unique($B), $C);", "sort($B); $a.erase(unique($B), $C);", 2.5},
    {".find($A) > 0", ".find($A) != std::string::npos", 2},
    {".find($A) >= 0", ".find($A) != std::string::npos", 2},
    {"$a.erase($a.find($B))", "$a.erase($B)", 3},
    {".erase($a, 1)", ".erase($a--, 1)", 3},
    {"<< $s", "", 2, CauseKind::output},
    {"<< endl", "", 3, CauseKind::output},
};

const Rewrites rewrites_in_java{
    {"$a == $b", "$a.equals($b)", 2},
    {"$a != $b", "!$a.equals($b)", 2},
    {"$a * $b", "(long) $a * $b", 2.5},
    {"1 << $a", "1L << $a", 2},
    {"^$a.replace($B);", "$a = $a.replace($B);", 1.5},
    {"= $a;", "= new HashSet<>($a);", 3.5},
    {"= $a;", "= new ArrayList<>($a);", 3.5},
    {"= $a;", "= $a.clone();", 3.5},
    {"^$a.trim();", "$a = $a.trim();", 1.5},
    {".remove($A)", ".remove((Object) ($A))", 2.5},
    {".remove($a)", ".remove($a--)", 3},
    {"^$a.remove($B);", "while ($a.remove($B)) {}", 3},
    {"$s +", "", 2, CauseKind::output},
};

const Rewrites rewrites_in_python{
    {"$a / $b", "$a // $b", 2},
    {"$a // $b", "($a + $b - 1) // $b", 4.5},
    {"not $a", "$a", 2},
    {"not in", "in", 2},
    {"is not", "!=", 1.5},
    {"len($A)", "len(set($A))", 2.5},
    {"len(set($A))", "len($A)", 3},
    {"list($A)", "set($A)", 2.5},
    {"set($A)", "$A", 3},
    {"sorted($A)", "$A", 3},
    {"sorted(set($A))", "dict.fromkeys($A)", 3},
    {"$a.sort() == $b.sort()", "sorted($a) == sorted($b)", 1.5},
    {"= $a.sort()", "= sorted($a)", 1.5},
    {"$a == $b", "set($a) == set($b)", 3},
    {"$a == $b", "$a == str($b)", 3.5},
    {"$a == $b or $c:", "$a in ($b, $c):", 2},
    {"$a == -1", "int($a) == -1", 2, CauseKind::reading},
    {"in $a:", "in list($a):", 3},
    {"in $a:", "in set($a):", 4},
    {"^$a = $b", "$a = $b.copy()", 3.5},
    {"[[$A] * $b] * $c", "[[$A] * $b for _ in range($c)]", 1.5},
    {"^$a.replace($B)", "$a = $a.replace($B)", 1.5},
    {"^$a.strip()", "$a = $a.strip()", 1.5},
    {".replace($A, 1)", ".replace($A)", 2},
    {".strip($A)", ".replace($A, \"\")", 3},
    {"^$a.remove($B)", "$a = [each for each in $a if each != $B]", 3},
    {".find($A) > 0", ".find($A) >= 0", 1},
    {"input()", "int(input())", 2.5, CauseKind::reading},
    {"input($s)", "input()", 1, CauseKind::output},
    {".readline()", ".readline().strip()", 2, CauseKind::reading},
    {"^$a = $b", "$a = $b.strip()", 4.5, CauseKind::reading},
    {"print($a)", "$a", 3, CauseKind::output},
    {"print($s,", "print(", 2, CauseKind::output},
};

class Matcher {
 public:
  Matcher(const SourceOutline& code, std::string_view pattern)
      : code_(code),
        starts_statement_(pattern.starts_with('^')),
        pattern_(std::string(pattern.substr(starts_statement_ ? 1 : 0)), code.syntax()) {}

  /// The end of a match that starts at this token; 0 if none does.
  std::size_t match_at(std::size_t at) {
    captures_.clear();
    const std::size_t end = match(0, at);
    if (end == 0 || !starts_statement_) return end;
    const Statement* const statement = code_.statement_at(at);
    return statement != nullptr && statement->tokens == Range{at, end} ? end : 0;
  }

  std::string filled_in(std::string_view text) const {
    std::string result;
    for (const Match& piece : search_all(text, R"(\$\w|[^$]+)"))
      result += piece[0].starts_with('$') ? captures_.at(piece[0]) : piece[0];
    return result;
  }

 private:
  /// Where what `name` stands for may end, in the order to try.
  std::vector<std::size_t> ends_of(const std::string& name, std::size_t at) const {
    if (name == "$s")
      return code_.is(at, Token::Kind::string) ? std::vector{at + 1} : std::vector<std::size_t>();
    std::vector<std::size_t> ends;
    if (name[1] >= 'a') {
      const std::size_t last = code_.end_of_operand(at);
      for (std::size_t end = last; end > at; --end) {
        if (end == last || code_.is(end, {".", "++", "--"})) ends.push_back(end);
      }
      return ends;
    }
    while (at < code_.size() && !code_.is(at, {")", "]", "}", ";"}))
      ends.push_back(at = code_.after(at));
    return ends;
  }

  std::size_t match(std::size_t next, std::size_t at) {
    if (next == pattern_.size()) return at;
    const std::string word(pattern_.word(next));
    if (!word.starts_with('$')) return code_.word(at) == word ? match(next + 1, at + 1) : 0;
    for (const std::size_t end : ends_of(word, at)) {
      const auto [capture, is_new] = captures_.try_emplace(word, code_.text({at, end}));
      if (!is_new && capture->second != code_.text({at, end})) continue;
      if (const std::size_t last = match(next + 1, end)) return last;
      if (is_new) captures_.erase(word);
    }
    return 0;
  }

  const SourceOutline& code_;
  bool starts_statement_;
  CodeTokens pattern_;
  std::map<std::string, std::string> captures_;
};

/// The tokens at either end that stay the same keep their spacing.
Change least_change(const SourceOutline& code, Range old, const std::string& text) {
  const CodeTokens fresh(text, code.syntax());
  Change change{code.bytes(old), ""};
  Range kept{0, text.size()};
  Range tokens{0, fresh.size()};
  for (; !old.empty() && !tokens.empty() && code.word(old.begin) == fresh.word(tokens.begin);
       ++old.begin, ++tokens.begin) {
    change.bytes.begin = code.bytes({old.begin, old.begin + 1}).end;
    kept.begin = fresh.bytes({tokens.begin, tokens.begin + 1}).end;
  }
  for (; !old.empty() && !tokens.empty() && code.word(old.end - 1) == fresh.word(tokens.end - 1);
       --old.end, --tokens.end) {
    change.bytes.end = code.token(old.end - 1).offset;
    kept.end = fresh.token(tokens.end - 1).offset;
  }
  if (text.empty()) change.bytes.end = code.token(old.end).offset;
  change.text = text.substr(kept.begin, kept.size());
  return change;
}

void apply_rewrite(Editor& editor, const Rewrite& rewrite, const std::vector<std::size_t>& starts) {
  const SourceOutline& code = editor.code;
  Matcher matcher(code, rewrite.from);
  editor.mends = rewrite.mends;
  Changes everywhere;
  for (const std::size_t at : starts) {
    const std::size_t end = matcher.match_at(at);
    if (end == 0) continue;
    everywhere.push_back(least_change(code, {at, end}, matcher.filled_in(rewrite.to)));
    editor.add(rewrite.cost, {everywhere.back()});
  }
  // A trap that was fallen into once is most often fallen into each time.
  if (rewrite.cost <= 2) editor.add(rewrite.cost + 1.5, everywhere);
}

}  // namespace

void swap_words(Editor& editor) {
  const SourceOutline& code = editor.code;
  std::map<std::string_view, Changes> everywhere;
  for (const std::size_t at : editor.expression_tokens()) {
    const auto found = substitutes().find(code.word(at));
    const bool is_unary = code.is(at, Token::Kind::symbol) && !code.follows_operand(at);
    if (found == substitutes().end() || (is_unary && !code.is(at, {"++", "--"}))) continue;
    if (code.word(at) == "=" && code.statement_at(at)->condition.contains(at)) {
      editor.add(1, editor.replace(at, "=="));
      everywhere["="].push_back(editor.replace(at, "==").front());
      continue;
    }
    for (const auto& [word, cost] : found->second) editor.add(cost, editor.replace(at, word));
    if (code.is(at, {"<", ">", "<=", ">=", "endl"}))
      everywhere[found->first].push_back(editor.replace(at, found->second.front().first).front());
  }
  for (const auto& [word, changes] : everywhere) editor.add(word == "=" ? 1.5 : 4, changes);
}

void rewrite_patterns(Editor& editor) {
  const std::map<Syntax, std::vector<const Rewrites*>> tables{
      {Syntax::c, {&rewrites_in_any_language, &rewrites_in_c_and_java, &rewrites_in_c}},
      {Syntax::java, {&rewrites_in_any_language, &rewrites_in_c_and_java, &rewrites_in_java}},
      {Syntax::python, {&rewrites_in_any_language, &rewrites_in_python}}};
  const std::vector<std::size_t> starts = editor.expression_tokens();
  for (const Rewrites* table : tables.at(editor.code.syntax())) {
    for (const Rewrite& rewrite : *table) apply_rewrite(editor, rewrite, starts);
  }
}

}  // namespace gallows
