// The rows that delete, move or add a whole statement.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "explain/edits/rows.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

bool is_jump(const SourceOutline& code, const Statement& statement) {
  return code.is(statement.tokens.begin, {"break", "continue", "return"});
}

bool is_branch(const Statement* statement) {
  return statement != nullptr && statement->is(Statement::Kind::branch);
}

/// Of an `if`, those of its whole chain.
std::vector<const Block*> bodies_of(const Statement& statement) {
  std::vector<const Block*> bodies;
  for (const Statement* part = &statement; part != nullptr; part = part->next_in_chain())
    bodies.insert(bodies.end(), part->bodies.begin(), part->bodies.end());
  std::erase_if(bodies, [](const Block* body) { return body->is_chained; });
  return bodies;
}

/// The statement that a block is a body of. For an `else if`, it is the first of the chain.
const Statement* outer_of(const Block& block) {
  const Statement* outer = block.owner;
  while (outer != nullptr && outer->block->is_chained) outer = outer->block->owner;
  return outer == nullptr || outer->is(Statement::Kind::function) ? nullptr : outer;
}

/// Before a jump that ends it.
Slot last_run_in(const SourceOutline& code, const Block* block) {
  const bool jumps = !block->statements.empty() && is_jump(code, *block->statements.back());
  return jumps ? before(*block->statements.back()) : end_of(block);
}

/// Where a statement may have been meant to stand, with the cost of each.
std::vector<std::pair<Slot, double>> slots_near(const SourceOutline& code,
                                                const Statement& statement) {
  const Block* const block = statement.block;
  std::vector<std::pair<Slot, double>> slots;
  if (const Statement* const next = statement.next()) {
    slots.insert(slots.end(), {{after(*next), 3}, {end_of(block), 4.5}});
    for (const Block* body : bodies_of(*next))
      slots.insert(slots.end(), {{start_of(body), 3}, {last_run_in(code, body), 4.5}});
  }
  if (const Statement* const previous = statement.previous()) {
    if (previous->previous() != nullptr)
      slots.insert(slots.end(), {{before(*previous->previous()), 4}, {start_of(block), 4.5}});
    for (const Block* body : bodies_of(*previous)) slots.emplace_back(last_run_in(code, body), 3);
  }
  if (const Statement* const outer = outer_of(*block)) {
    slots.emplace_back(before(*outer), statement.previous() == nullptr ? 3 : 4);
    slots.emplace_back(after(*outer), statement.next() == nullptr ? 2.5 : 4);
    if (const Statement* const farther = outer_of(*outer->block))
      slots.insert(slots.end(), {{before(*farther), 5}, {after(*farther), 4.5}});
    for (const Block* body : bodies_of(*outer)) {
      if (body != block) slots.emplace_back(last_run_in(code, body), 4.5);
    }
  }
  return slots;
}

/// Whether each name would still be declared where it is used.
bool can_move(const SourceOutline& code, const Statement& statement, Slot slot) {
  if (code.is_python()) return true;
  const Range block = slot.block->tokens;
  const std::vector<const Statement*>& all = slot.block->statements;
  const Range seen{slot.index < all.size() ? all[slot.index]->tokens.begin : block.end, block.end};
  return std::ranges::all_of(code.variables, [&](const Variable& variable) {
    if (variable.declaration == &statement && statement.is(Statement::Kind::declaration)) {
      return !code.has({statement.tokens.end, seen.begin}, {variable.name}) &&
             !code.has({seen.end, variable.scope.end}, {variable.name});
    }
    const bool is_used = variable.scope.contains(statement.tokens.begin) &&
                         code.has(statement.tokens, {variable.name});
    return !is_used || variable.scope.contains(seen);
  });
}

/// From `if` to the end of its first body, but for the keyword, which may be `elif`.
Range case_of(const SourceOutline& code, const Statement& branch) {
  const Block& body = *branch.bodies.front();
  return {branch.tokens.begin + 1, body.tokens.end + (body.is_bare || code.is_python() ? 0 : 1)};
}

/// The statements that would make a condition which asks about a set or a table come out otherwise.
std::set<std::string> marks_for(const Editor& editor, Range tokens) {
  const SourceOutline& code = editor.code;
  const std::string text = code.text(tokens);
  std::set<std::string> marks;
  const auto add = [&](const std::string& pattern, std::initializer_list<const char*> forms) {
    for (const Match& found : search_all(text, pattern)) {
      for (const char* form : forms)
        marks.insert(editor.as_statement(fmt::format(fmt::runtime(form), found[1], found[2])));
    }
  };
  const std::string element = R"(([\w.>-]+)\[((?:[^\[\]]|\[[^\]]*\])+)\])";
  const std::string lookup =
      R"(([\w.]+)\.(?:count|find|contains|indexOf)\(((?:[^()]|\([^()]*\))+)\))";
  if (code.is_python()) {
    add(element, {"{}[{}] = True", "{}[{}] = False"});
    add(R"(([\w.\[\]]+) (?:not )?in ([\w.]+))", {"{1}.add({0})", "{1}.append({0})", "{1} += {0}"});
  } else if (code.syntax() == Syntax::java) {
    add(element, {"{}[{}] = true", "{}[{}] = false", "{}[{}] = 1", "{}[{}] = 0"});
    add(lookup, {"{}.add({})", "{} += {}"});
  } else {
    add(element, {"{}[{}] = 1", "{}[{}] = 0"});
    add(lookup, {"{}.insert({})", "{}.erase({})", "{}.push_back({})"});
  }
  return marks;
}

void add_steps(Editor& editor, const Block& block) {
  const SourceOutline& code = editor.code;
  const Slot slot = last_run_in(code, &block);
  const Statement* const loop = block.owner->is(Statement::Kind::loop)
                                    ? block.owner
                                    : block.owner->within(Statement::Kind::loop);
  for (const Variable* variable : code.variables_around(block.tokens.end - 1)) {
    if (!variable->is_scalar() || variable->is_real() || variable->is_constant) continue;
    const auto add = [&](double cost, const char* in_c, const char* in_python) {
      const std::string text = std::string(variable->name) + (code.is_python() ? in_python : in_c);
      editor.add(cost, editor.insert(slot, editor.as_statement(text)));
    };
    // One that nothing changes is most likely missing just that.
    const Range life{variable->end, std::max(variable->scope.end, variable->end)};
    const double cost = is_changed_in(code, *variable, life) ? 5.5 : 2.5;
    if (variable->type.starts_with("bool")) {
      add(cost - 1, " = true", " = True");
      add(cost - 1, " = false", " = False");
    } else if (loop != nullptr) {
      const bool is_stuck =
          loop->condition.contains(code.find(loop->condition, {variable->name})) &&
          !is_changed_in(code, *variable, loop->tokens);
      add(is_stuck ? 2.5 : cost, "++", " += 1");
      add(is_stuck ? 3 : cost + 0.3, "--", " -= 1");
      add(cost + 0.3, " = 1", " = 1");
      add(cost + 0.3, " = 0", " = 0");
    }
  }
}

}  // namespace

void delete_statements(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const Statement* statement : editor.statements(Statement::Kind::simple)) {
    const Variable* const target = code.variable_at(statement->tokens.begin);
    const bool is_reset = statement->tokens.size() <= 4 && target != nullptr &&
                          code.word(statement->tokens.begin + 1) == "=";
    editor.is_bold = !is_jump(code, *statement) && !is_reset;
    editor.add(editor.is_bold ? 3.3 : 2.3, editor.remove(*statement));
  }
  editor.is_bold = true;
  for (const Statement* branch : editor.statements(Statement::Kind::branch)) {
    editor.add(4.2, editor.remove(*branch));
    if (branch->bodies.size() != 2) continue;
    const std::size_t end_of_first = code.bytes(case_of(code, *branch)).end;
    editor.add(4.2, {{{end_of_first, code.bytes(branch->tokens).end}, ""}});
  }
}

void move_statements(Editor& editor) {
  constexpr std::size_t longest = 80;
  const SourceOutline& code = editor.code;
  for (const Statement& statement : code.statements) {
    if (!statement.block->is_code || statement.tokens.size() > longest ||
        statement.is(Statement::Kind::function) || statement.is(Statement::Kind::label))
      continue;
    const double surcharge = statement.bodies.empty() ? 0 : 0.5;
    for (const auto& [slot, cost] : slots_near(code, statement)) {
      const bool is_idle = statement.is(Statement::Kind::declaration) &&
                           slot.block == statement.block && !code.has(statement.tokens, {"=", "("});
      if (is_idle || !can_move(code, statement, slot)) continue;
      editor.add(cost + surcharge,
                 editor.remove(statement) + editor.insert(slot, editor.text_of(statement)));
    }
  }
}

void mend_branches(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const Statement* branch : editor.statements(Statement::Kind::branch)) {
    if (branch->bodies.empty()) continue;
    const Statement* const previous = branch->previous();
    // The empty changes tell how far its meaning reaches.
    if (is_branch(previous) && bodies_of(*previous).back()->owner->bodies.size() == 1) {
      editor.add(2, editor.surround(previous->tokens, "", "") +
                        editor.surround(branch->tokens, code.is_python() ? "el" : "else ", ""));
    }
    if (const Statement* const next = branch->next_in_chain();
        next != nullptr && !next->bodies.empty()) {
      editor.add(2.8, editor.exchange(case_of(code, *branch), case_of(code, *next)));
      const std::size_t first = next->tokens.begin;
      if (!code.is_python()) editor.add(2, editor.replace({first - 1, first + 1}, "if"));
    } else if (branch->bodies.size() == 2) {
      editor.add(3.5, editor.exchange(branch->bodies[0]->tokens, branch->bodies[1]->tokens));
    }
    const Statement* const next = branch->next();
    if (next == nullptr || branch->bodies.size() > 1 || !next->is(Statement::Kind::simple))
      continue;
    const std::string otherwise =
        code.is_python() ? "else:\n" + editor.indent_of(branch->bodies[0]->tokens.begin) : "else ";
    editor.add(
        3, editor.surround(branch->tokens, "", "") + editor.surround(next->tokens, otherwise, ""));
  }
}

void mend_braces(Editor& editor) {
  constexpr int most_taken_in = 3;
  const SourceOutline& code = editor.code;
  if (code.is_python()) return;
  for (const Block& block : code.blocks) {
    const Statement* const outer = outer_of(block);
    if (!block.is_bare || block.is_chained || outer == nullptr ||
        block.tokens.end != outer->tokens.end)
      continue;
    const Statement* last = outer->next();
    if (code.word(block.tokens.begin) == ";" && last != nullptr) {
      editor.add(1, editor.replace(block.tokens, "") + editor.append(last->tokens, ""));
      continue;
    }
    for (int taken = 0; taken < most_taken_in && last != nullptr; ++taken, last = last->next()) {
      // Its indentation shows what was meant.
      const bool looks_inside =
          code.token(last->tokens.begin).line == code.token(block.tokens.begin).line ||
          editor.indent_of(last->tokens.begin) > editor.indent_of(outer->tokens.begin);
      editor.add(looks_inside ? 1 : 3.2 + taken, editor.add_braces(block, *last));
    }
  }
}

void add_jumps(Editor& editor) {
  const SourceOutline& code = editor.code;
  const std::string leave = editor.as_statement("break");
  for (const Statement* label : editor.statements(Statement::Kind::label)) {
    const Statement* const previous = label->previous();
    if (previous != nullptr && !is_jump(code, *previous))
      editor.add(1.5, editor.insert(after(*previous), leave));
  }
  for (const Block& block : code.blocks) {
    if (!is_branch(block.owner) || block.statements.empty() ||
        is_jump(code, *block.statements.back()))
      continue;
    if (block.owner->within(Statement::Kind::loop) != nullptr) {
      editor.add(2.2, editor.insert(end_of(&block), leave));
      editor.add(3, editor.insert(end_of(&block), editor.as_statement("continue")));
    }
    if (block.owner->within(Statement::Kind::function) == nullptr) continue;
    editor.add(4, editor.insert(end_of(&block), editor.as_statement("return")));
    if (code.syntax() == Syntax::c) editor.add(3.8, editor.insert(end_of(&block), "return 0;"));
  }
}

void add_updates(Editor& editor) {
  const SourceOutline& code = editor.code;
  for (const Block& block : code.blocks) {
    if (block.is_code && outer_of(block) != nullptr && !block.is_chained) add_steps(editor, block);
  }
  for (const Statement* branch : editor.statements(Statement::Kind::branch)) {
    for (const std::string& mark : marks_for(editor, branch->condition)) {
      editor.add(3.4, editor.insert(after(*branch), mark));
      for (const Block* body : branch->bodies)
        editor.add(3.2, editor.insert(last_run_in(code, body), mark));
    }
    if (branch->block->is_chained) continue;
    // One branch of a chain may lack what another does.
    editor.is_bold = true;
    for (const Block* from : bodies_of(*branch)) {
      for (const Statement* model : from->statements) {
        for (const Block* to : bodies_of(*branch)) {
          if (to != from && model->is(Statement::Kind::simple) &&
              can_move(code, *model, end_of(to)))
            editor.add(4, editor.insert(last_run_in(code, to), editor.text_of(*model)));
        }
      }
    }
    editor.is_bold = false;
  }
}

}  // namespace gallows
