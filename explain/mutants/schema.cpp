// Mutants of C and C++, as one program that holds them all: a mutant schema, in the words of Untch,
// Offutt and Harrold. Each piece of code that is edited stands beside its edited copies, and a file
// that the program reads as it starts says which copy to run.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "explain/mutants/builds.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

constexpr const char* choice_file = "gallows-choice";

/// It takes its functions by names that no user's program has. Each unit may have a copy.
constexpr std::string_view chooser = R"(#ifndef GALLOWS_CHOOSER
#define GALLOWS_CHOOSER
static int gallows_choice[2];
int gallows_open(const char*, int, ...) __asm__("__open");
long gallows_read(int, void*, unsigned long) __asm__("__read");
__attribute__((constructor(101))) static void gallows_choose(void) {
  gallows_read(gallows_open("gallows-choice", 0), gallows_choice, sizeof gallows_choice);
}
#endif
)";

/// To name the places in a sanitizer's report would take fifty times as long as the run.
constexpr std::string_view no_symbols = R"(#ifndef GALLOWS_NO_SYMBOLS
#define GALLOWS_NO_SYMBOLS
__attribute__((weak)) const char* gallows_asan_options(void) __asm__("__asan_default_options");
__attribute__((weak)) const char* gallows_ubsan_options(void) __asm__("__ubsan_default_options");
const char* gallows_asan_options(void) { return "symbolize=0"; }
const char* gallows_ubsan_options(void) { return "symbolize=0"; }
#endif
)";

/// Statements, or an expression, that can be switched for an edited copy.
struct Piece {
  Range bytes;
  /// What makes each copy of an expression the same type; empty for statements.
  std::string cast = {};

  /// One that holds another comes first.
  friend bool operator<(const Piece& a, const Piece& b) {
    return std::tuple(a.bytes.begin, b.bytes.end, a.cast) <
           std::tuple(b.bytes.begin, a.bytes.end, b.cast);
  }
};

/// With the blanks and comments on either side.
Range bytes_around(const SourceOutline& code, Range tokens) {
  return {code.bytes({tokens.begin - 1, tokens.begin}).end, code.token(tokens.end).offset};
}

bool is_run_at_compile_time(const SourceOutline& code, const Statement& statement) {
  const Statement* const function = statement.is(Statement::Kind::function)
                                        ? &statement
                                        : statement.within(Statement::Kind::function);
  return function == nullptr ||
         code.has({function->tokens.begin, function->head.begin}, {"constexpr", "consteval"});
}

/// The smallest that holds the edit.
std::optional<Piece> piece_for(const SourceOutline& code, const Edit& edit) {
  std::optional<Piece> smallest;
  const auto consider = [&](const Statement& around, Range tokens, std::string cast = "") {
    const Range reach = cast.empty() ? bytes_around(code, tokens) : code.bytes(tokens);
    if (tokens.empty() || !reach.contains(edit.bytes()) || is_run_at_compile_time(code, around))
      return;
    if (!smallest || code.bytes(tokens).size() < smallest->bytes.size())
      smallest = {code.bytes(tokens), std::move(cast)};
  };
  for (const Statement& statement : code.statements) {
    const bool is_switchable =
        statement.block->is_code && !statement.is(Statement::Kind::declaration) &&
        !statement.is(Statement::Kind::type) && !statement.is(Statement::Kind::label) &&
        !code.is(statement.tokens.begin, {"catch"}) && !code.is(statement.tokens.end, {"catch"});
    if (is_switchable) consider(statement, statement.tokens);
    if (statement.is(Statement::Kind::function) && !statement.bodies.empty())
      consider(statement, statement.bodies.front()->tokens);
    if (code.end_of_type(statement.condition.begin) == statement.condition.begin)
      consider(statement, statement.condition, "!!");
  }
  for (const Variable& variable : code.variables) {
    if (variable.is_local() && variable.is_scalar() && !variable.is_constant &&
        code.word(variable.at - 1) != "&" &&
        code.word(variable.declaration->tokens.begin) != "static")
      consider(*variable.declaration, variable.value, '(' + variable.type + ')');
  }
  return smallest;
}

class Schema {
 public:
  Schema(const SourceOutline& code, std::span<const Edit> edits) : code_(code), edits_(edits) {
    for (std::size_t i = 0; i < edits.size(); ++i) {
      if (edits[i].changes.empty()) continue;
      if (const auto piece = piece_for(code, edits[i])) pieces_[*piece].push_back(i);
    }
  }

  void drop(const std::set<std::size_t>& mutants) {
    for (auto& [piece, copies] : pieces_)
      std::erase_if(copies, [&](std::size_t mutant) { return mutants.contains(mutant); });
  }

  /// What the choice file holds for each mutant: the number of its piece, from 1, and its own.
  std::map<std::size_t, std::array<int, 2>> choices() const {
    std::map<std::size_t, std::array<int, 2>> choices;
    int number = 0;
    for (const auto& [piece, copies] : pieces_) {
      ++number;
      for (const std::size_t mutant : copies) choices[mutant] = {number, static_cast<int>(mutant)};
    }
    return choices;
  }

  std::string text() const {
    std::string text = fmt::format("{}{}", no_symbols, chooser);
    std::size_t done = 0;
    const auto copy_up_to = [&](std::size_t offset) {
      text += code_.source().substr(done, offset - done);
      done = offset;
    };
    // Where each piece that has been opened ends, and what follows it there.
    std::vector<std::pair<std::size_t, std::string>> open;
    const auto close_up_to = [&](std::size_t offset) {
      for (; !open.empty() && open.back().first <= offset; open.pop_back()) {
        copy_up_to(open.back().first);
        text += open.back().second;
      }
      copy_up_to(offset);
    };
    int number = 0;
    for (const auto& [piece, copies] : pieces_) {
      close_up_to(piece.bytes.begin);
      text += piece.cast.empty()
                  ? fmt::format("{{ if (gallows_choice[0] != {}) {{ ", ++number)
                  : fmt::format("(gallows_choice[0] != {} ? {}(", ++number, piece.cast);
      open.emplace_back(piece.bytes.end, text_of_copies(piece, copies));
    }
    close_up_to(code_.source().size());
    return text;
  }

 private:
  /// The compiler's errors name the copy that they are in.
  std::string text_of_copies(const Piece& piece, const std::vector<std::size_t>& copies) const {
    std::string text = piece.cast.empty() ? " } else {" : ") :";
    for (const std::size_t mutant : copies) {
      const Range changed = edits_[mutant].bytes();
      const std::string copy = edited(
          code_.source(), edits_[mutant],
          {std::min(piece.bytes.begin, changed.begin), std::max(piece.bytes.end, changed.end)});
      text += fmt::format("\n#line 1 \"gallows-mutant-{}\"\n", mutant);
      text += piece.cast.empty()
                  ? fmt::format("if (gallows_choice[1] == {}) {{ {}\n}}", mutant, copy)
                  : fmt::format("gallows_choice[1] == {} ? {}({}) :", mutant, piece.cast, copy);
    }
    return text + "\n#line 1 \"gallows-schema\"\n" +
           (piece.cast.empty() ? "} }" : piece.cast + "(0))");
  }

  const SourceOutline& code_;
  std::span<const Edit> edits_;
  std::map<Piece, std::vector<std::size_t>> pieces_;
};

/// In the first dialect that the program itself is written in.
std::set<std::size_t> mutants_with_errors(const Subject& subject, const std::string& schema) {
  const Workspace box(subject.sandbox.folder());
  const Code code = subject.with_text(schema);
  Compiler compiler(subject.sandbox, code, box, {});
  const bool is_unit = std::ranges::count(code.units, subject.file) > 0;
  std::set<std::size_t> mutants;
  for (const Words& dialect : subject.language.dialects) {
    const std::string errors =
        compiler.all_errors(subject.language, dialect, is_unit ? subject.file : code.built_name);
    mutants.clear();
    for (const Match& place :
         search_all(errors, R"((?m)^gallows-mutant-(\d+):\d+:\d+: (?:error|  required))"))
      mutants.insert(std::stoul(place[1]));
    if (!search(errors,
                R"((?m)^(gallows-schema|)" + literally(code.built_name) + R"():\d+:\d+: error)"))
      break;
  }
  return mutants;
}

BuildOptions options_for(MutantBuild build) {
  if (build == MutantBuild::as_judged) return {};
  return {.checks = build == MutantBuild::sanitized ? Checks::sanitizers : Checks::none,
          .flags = {"-O0", "-g0", "-ftrivial-auto-var-init=pattern"}};
}

class SchemaMutants : public Mutants {
 public:
  SchemaMutants(const Subject& subject, std::span<const Edit> edits, MutantBuild build) {
    const auto is_apart = [&](const Edit& edit) {
      return !fits_in_a_schema(subject.outline, edit);
    };
    if (const auto apart = std::ranges::find_if(edits, is_apart); apart != edits.end()) {
      program_.emplace(
          subject.sandbox, subject.language,
          subject.with_text(std::string(no_symbols) + edited(subject.outline.source(), *apart)),
          options_for(build));
      choices_[static_cast<std::size_t>(apart - edits.begin())] = {};
      return;
    }
    Schema schema(subject.outline, edits);
    // Tripwires, which cost nothing, always compile.
    if (std::ranges::any_of(edits, [](const Edit& edit) { return edit.cost != 0; }))
      schema.drop(mutants_with_errors(subject, schema.text()));
    // GCC tells of a name that is not declared only once in each function.
    for (int tries = 1; !program_; ++tries) {
      constexpr int most_tries = 6;
      try {
        program_.emplace(subject.sandbox, subject.language, subject.with_text(schema.text()),
                         options_for(build));
      } catch (const CompileError&) {
        const std::set<std::size_t> more = mutants_with_errors(subject, schema.text());
        if (more.empty() || tries == most_tries) throw;
        schema.drop(more);
      }
    }
    choices_ = schema.choices();
    for (std::size_t i = 0; i < edits.size(); ++i) {
      if (edits[i].changes.empty()) choices_[i] = {};
    }
  }

  bool is_built(std::size_t mutant) const override { return choices_.contains(mutant); }

  std::vector<Execution> run_some(std::span<const std::size_t> mutants, const Blob& input,
                                  const RunLimits& limits) const override {
    const std::array<int, 2>& choice = choices_.at(mutants.front());
    const std::string bytes(reinterpret_cast<const char*>(choice.data()), sizeof choice);
    return {program_->run(input, limits, {}, {.files = {{choice_file, bytes}}})};
  }

 private:
  std::optional<Program> program_;
  std::map<std::size_t, std::array<int, 2>> choices_;
};

}  // namespace

bool fits_in_a_schema(const SourceOutline& code, const Edit& edit) {
  return edit.changes.empty() || piece_for(code, edit).has_value();
}

std::unique_ptr<Mutants> build_schema(const Subject& subject, std::span<const Edit> edits,
                                      MutantBuild build) {
  return std::make_unique<SchemaMutants>(subject, edits, build);
}

}  // namespace gallows
