#include "explain/edits/table.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "explain/edits/rows.hpp"

namespace gallows {
namespace {

struct Row {
  void (*add_edits)(Editor&);
  CauseKind mends = CauseKind::rule;
  bool is_bold = false;
};

constexpr bool bold = true;

constexpr std::array rows{
    Row{swap_words},                                    // `<` to `<=`; `min` to `max`
    Row{rewrite_patterns},                              // `a == b` to `a.equals(b)`
    Row{change_constants},                              // `6` to `7`; `5` to `n`
    Row{move_bounds},                                   // `i < n` to `i < n - 1`
    Row{add_operands},                                  // `sum` to `sum / n`
    Row{replace_names},                                 // `a[i]` to `a[j]`
    Row{exchange_operands},                             // `m % n` to `n % m`
    Row{add_brackets},                                  // `a + b / 2` to `(a + b) / 2`
    Row{negate_conditions},                             // `if (seen)` to `if (!seen)`
    Row{drop_clauses, CauseKind::rule, bold},           // `a && b` to `a`
    Row{add_clauses, CauseKind::rule, bold},            // `a` to `a && b`
    Row{add_guards, CauseKind::rule, bold},             // `if (b) break;` in a loop
    Row{skip_repeats, CauseKind::rule, bold},           // over a letter that has come before
    Row{delete_statements},                             //
    Row{move_statements},                               // past the next; into or out of a block
    Row{mend_branches},                                 // `if` to `else if`; the order of two
    Row{mend_braces},                                   // around one more statement; `if (a);`
    Row{add_jumps},                                     // `break`, `continue`, `return`
    Row{add_updates},                                   // `i++`; `seen[c] = true`
    Row{add_initial_values, CauseKind::uninitialised},  // `int sum` to `int sum = 0`
    Row{add_resets},                                    // `sum = 0` at the top of a loop
    Row{enlarge_arrays, CauseKind::memory},             //
    Row{change_types},                                  // `int` to `long long` or `double`
    Row{fit_literals, CauseKind::output},               // `"Sum: %d"` to `"%d\n"`
    Row{delete_prints, CauseKind::output},              // prompts and debug lines
    Row{add_prints, CauseKind::output},                 // a line end; the result
    Row{add_missing_case},                              // `else printf("no\n");`
    Row{mend_formats, CauseKind::reading},              // `"%d,%d"` to `"%d %d"`; `%d` to `%lld`
};

}  // namespace

std::vector<Edit> edits_of(const SourceOutline& code, const std::vector<std::string>& answers) {
  if (code.statements.empty()) return {};
  Editor editor(code, answers);
  for (const auto& [add_edits, mends, is_bold] : rows) {
    editor.mends = mends;
    editor.is_bold = is_bold;
    add_edits(editor);
  }
  std::vector<Edit> edits = std::move(editor).take();
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  std::set<Changes> seen;
  std::erase_if(edits, [&](const Edit& edit) { return !seen.insert(edit.changes).second; });
  return edits;
}

std::vector<Tripwire> tripwires_of(const SourceOutline& code) {
  std::string stop = "__builtin_trap();";
  if (code.syntax() == Syntax::java) stop = "if (true) throw new Error();";
  if (code.is_python()) stop = "raise SystemExit(99)";
  const std::vector<std::string> no_answers;
  std::vector<Tripwire> tripwires;
  for (const Block& block : code.blocks) {
    if (block.owner == nullptr || block.statements.empty() ||
        block.statements.front()->is(Statement::Kind::label))
      continue;
    Editor editor(code, no_answers);
    editor.add(0, editor.insert(start_of(&block), stop));
    for (Edit& edit : std::move(editor).take())
      tripwires.push_back({code.bytes(block.tokens), std::move(edit)});
  }
  return tripwires;
}

}  // namespace gallows
