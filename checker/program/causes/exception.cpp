#include <fmt/format.h>

#include "checker/program/causes/detectors.hpp"
#include "checker/program/causes/traces.hpp"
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
  const auto found = search(errors, R"((?s).*File "(?:[^"\n]*?/)??()" + source.own_files() +
                                        R"re()", line (\d{1,9}).*?\n([\w.]+)(?:: ([^\n]*))?\n)re");
  if (!found) return std::nullopt;
  const SourceLines& file = source.file((*found)[1]);
  return Thrown{(*found)[3], (*found)[4], file, file.number_of((*found)[2])};
}

/// The innermost frame comes first. Of a chain of exceptions, the last is the one that began it.
std::optional<Thrown> java_exception(const std::string& errors, const SourceLines& source) {
  const std::string trace =
      R"((?:\w+\.)+(\w*(?:Exception|Error))(?:: ([^\n]*))?\n(?:\tat [^\n]*\n)*?\tat [^\n]*\(()" +
      source.own_files() + R"():(\d{1,9})\))";
  auto found = search(errors, "(?s:.*)Caused by: " + trace);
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

/// A program that answers rightly and then returns something other than 0.
Causes exit_status(const Inquiry& inquiry) {
  const Usage& usage = inquiry.failure.usage;
  if (inquiry.failure.ruling != Ruling::re || usage.exit_code == 0) return {};
  const SourceLines& source = inquiry.source;
  if (const std::size_t line = source.is_java() ? 0 : source.find(R"(\bvoid\s+main\s*\()")) {
    return {source.cause(CauseKind::build, line,
                         fmt::format("{} declares `void main`, so the exit status is whatever "
                                     "happens to be left: here {}. Write `int main`, and return 0.",
                                     source.subject(line), usage.exit_code))};
  }
  const std::size_t line = source.find(fmt::format(R"((\breturn\s+|[eE]xit\s*\(\s*)({}|{})\b)",
                                                   usage.exit_code, usage.exit_code - 256));
  const bool just_one = line != 0 && source.find(literally(source.line(line)), line) == 0;
  const std::size_t place = just_one ? line : 0;
  return {
      source.cause(CauseKind::exception, place,
                   fmt::format("{} ends with exit status {}. A judge takes any but 0 for a crash.",
                               source.subject(place), usage.exit_code))};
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

Causes detect_exception(Inquiry& inquiry) {
  if (const auto cause = read_trace(inquiry.failure.errors, inquiry.source))
    return seen_on(SeenOn::counterexample, {*cause});
  for (const Attempt& reply : inquiry.suspect.replies) {
    if (reply.ruling != Ruling::re || inquiry.has_found(CauseKind::reading)) continue;
    if (const auto cause = read_trace(reply.errors, inquiry.source)) return {*cause};
  }
  return inquiry.found.empty() ? exit_status(inquiry) : Causes();
}

}  // namespace gallows
