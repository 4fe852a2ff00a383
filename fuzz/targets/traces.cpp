// Any bytes as what a program or its compiler wrote to stderr, or as its source.
#include "explain/traces/traces.hpp"

#include "explain/checked_source.hpp"
#include "explain/detectors.hpp"
#include "fuzz/target.hpp"
#include "hangman/detectors/literals.hpp"
#include "support/text.hpp"

namespace gallows::fuzz {
namespace {

void require_sound(const std::optional<Cause>& cause, const Code& code) {
  if (!cause) return;
  require(!cause->message.empty(), "a cause says something");
  require(cause->line == 0 ? cause->file.empty()
                           : cause->file == code.name || code.neighbours.contains(cause->file),
          "a cause points only into the user's own files");
}

void read_as_source(const std::string& text) {
  require(
      std::ranges::count(mark_unset_variables(text).text, '\n') == std::ranges::count(text, '\n'),
      "marks leave each line its number");
  for (const Literal& literal : literals_in({"a.c", "solution.c", text})) {
    require(!literal.text.empty() && (std::ranges::all_of(literal.text, is_lower) ||
                                      std::ranges::all_of(literal.text, is_digit)),
            "a literal is letters or a number");
  }
}

}  // namespace

void run(std::string_view bytes) {
  static const Code c{
      "a.c", "solution.c", "char w[9];\nscanf(\"%127s\", w[i[0]]);\n", {{"lib/b.h", "a[1]]"}}};
  static const Code python{"a.py", "solution.py", "import b\n", {{"b.py", "x[1]"}}};
  static const Code java{"Main.java", "Main.java", "class Main {}\n"};
  const std::size_t kind = take(bytes, 5);
  const std::string text(bytes);
  switch (kind) {
    case 0: require_sound(read_sanitizer_report(text, SourceLines(c), {}), c); break;
    case 1: require_sound(read_trace(text, SourceLines(python)), python); break;
    case 2: require_sound(read_trace(text, SourceLines(java)), java); break;
    case 3: require_sound(build_cause(c, text), c); break;
    default: read_as_source(text);
  }
}

}  // namespace gallows::fuzz
