#include <fmt/format.h>

#include "explain/traces/traces.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

struct Thrown {
  std::string type;
  std::string detail;
  const SourceLines& file;
  std::size_t line;
};

/// The innermost frame comes last, and the exception after it.
std::optional<Thrown> python_exception(const std::string& errors, const SourceLines& source) {
  const auto found = search(errors, R"((?s)^.*File "(?:[^"\n]*?[/\\])??()" + source.own_files() +
                                        R"re()", line (\d{1,9}).*?\n([\w.]+)(?:: ([^\n]*))?\n)re");
  if (!found) return std::nullopt;
  const SourceLines& file = source.file((*found)[1]);
  return Thrown{(*found)[3], (*found)[4], file, file.number_of((*found)[2])};
}

/// The innermost frame comes first. Of a chain of exceptions, the last is the one that began it.
std::optional<Thrown> java_exception(const std::string& errors, const SourceLines& source) {
  const std::string trace =
      R"((?:\w+\.)+(\w*(?:Exception|Error))(?:: ([^\n]*))?\n(?:\s+at [^\n]*\n)*?\s+at [^\n]*\(()" +
      source.own_files() + R"():(\d{1,9})\))";
  auto found = search(errors, R"(^[\s\S]*Caused by: )" + trace);
  if (!found) found = search(errors, trace);
  if (!found) return std::nullopt;
  const SourceLines& file = source.file((*found)[3]);
  return Thrown{(*found)[1], (*found)[2], file, file.number_of((*found)[4])};
}

/// For the exceptions whose names tell a beginner little.
std::string meaning_of(const std::string& type, const std::string& detail) {
  if (type == "NameError" && search(detail, "raw_input|xrange"))
    return " That is Python 2, and this is Python 3.";
  if (type == "EOFError" || type == "NoSuchElementException")
    return " It asks for more when there is none left.";
  if (type == "KeyError") return " That key is not in the set or dictionary.";
  if (type == "InputMismatchException")
    return " What comes next in the input is not the kind of number that it asks for.";
  return "";
}

/// The name of any other is the program's choice.
bool is_standard(const std::string& type) {
  return search(type,
                "^((Assertion|Attribute|EOF|Import|Index|Key|Memory|ModuleNotFound|Name|Overflow|"
                "Recursion|Runtime|Type|UnboundLocal|Value|ZeroDivision|OutOfMemory|StackOverflow)"
                "Error|"
                "(Arithmetic|(Array|String)?IndexOutOfBounds|ClassCast|ConcurrentModification|"
                "IllegalArgument|IllegalState|InputMismatch|IO|NegativeArraySize|NoSuchElement|"
                "NullPointer|NumberFormat|Runtime|UnsupportedOperation)?Exception|StopIteration)$")
      .has_value();
}

}  // namespace

std::optional<Cause> read_trace(const std::string& errors, const SourceLines& source) {
  if (!source.is_python() && !source.is_java()) return std::nullopt;
  const auto thrown =
      source.is_python() ? python_exception(errors, source) : java_exception(errors, source);
  if (!thrown) return std::nullopt;
  const std::string detail(first_bytes(thrown->detail, 200));
  const auto sentence = [&](const std::string& what, const std::string& meaning) {
    return fmt::format("{} {} {}.{}", thrown->file.subject(thrown->line),
                       source.is_python() ? "raises" : "throws", what, meaning);
  };
  const std::string meaning = meaning_of(thrown->type, detail);
  Cause cause =
      thrown->file.cause(CauseKind::exception, thrown->line,
                         sentence(thrown->type + (detail.empty() ? "" : ": ") + detail, meaning));
  cause.discreet_message = sentence(
      is_standard(thrown->type) ? thrown->type + (detail.empty() ? "" : ": …") : "an exception",
      meaning);
  return cause;
}

std::optional<Cause> read_trace(const std::string& errors) {
  constexpr const char* python_frame = R"re(File "([^"\n]*?)([^"\n/\\]+)", line \d)re";
  constexpr const char* java_frame = R"(\sat ([\w./$<>]+)\(([^():\n]+\.java):\d)";
  constexpr const char* of_the_runtime = R"((?i)^(javax?|jdk|sun)\.|[/\\]lib[/\\]|<frozen )";
  for (const char* frame : {python_frame, java_frame}) {
    Code code;
    for (const Match& found : search_all(errors, frame)) {
      if (search(found[1] + found[2], of_the_runtime)) continue;
      code.neighbours[found[2]];
      // Only the language of the source matters, since its neighbours are all the files.
      code.built_name = frame == python_frame ? "unseen.py" : "unseen.java";
    }
    if (std::optional<Cause> cause = read_trace(errors, SourceLines(code))) return cause;
  }
  return std::nullopt;
}

}  // namespace gallows
