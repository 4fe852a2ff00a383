#include "hangman/paste/ending.hpp"

#include <fmt/format.h>

#include "explain/traces/traces.hpp"
#include "reference/rules.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace gallows {
namespace {

/// As strsignal() and zsh name them, and as debuggers do.
constexpr const char* fatal_signal =
    R"((?im)segmentation fault|bus error|floating point exception|illegal (?:hardware )?instruction|stack smashing detected|trace.{1,12}trap|\baborted\b|\babort(?: trap| +\S+$)|\bkilled\b|core dumped|\bSIG(?:SEGV|ABRT|FPE|BUS|ILL|KILL)\b)";

constexpr const char* exit_status =
    R"((?i)(?:process returned|return value|exit (?:code|status)|exited with code)[ =:]+(-?[1-9]\d*))";

RunEnd told_as(RunEnd::Kind kind, std::string message) {
  return {kind, {CauseKind::exception, std::move(message)}};
}

}  // namespace

RunEnd run_end_in(std::string_view text) {
  using enum RunEnd::Kind;
  constexpr std::size_t longest_trace = std::size_t{16} << 10;
  const std::string errors = std::string(text.substr(0, longest_trace)) + '\n';
  if (search(errors, R"(\^C|KeyboardInterrupt)"))
    return told_as(interrupted, "It was stopped by Ctrl-C, so it hangs, or waits for more input.");
  if (const auto error = search(
          errors,
          R"((?m)^[^\s:]*:?[^\s:]+:\d+:(?:\d+:)? (?:fatal )?error: .*|^(?:Syntax|Indentation|Tab)Error: .*)"))
    return {not_compiled,
            {CauseKind::build, fmt::format("The program did not compile, and so did not run: {}",
                                           quote((*error)[0], 200))}};
  if (const std::optional<Cause> cause = read_trace(errors)) return {thrown, *cause};
  if (search(errors, "terminate called|Sanitizer|runtime error: |Assertion ")) {
    if (const auto cause = read_sanitizer_report(errors, SourceLines(Code{}), Rules{}.max_word))
      return {killed, *cause};
  }
  if (const auto signal = search(errors, fatal_signal))
    return told_as(killed, fmt::format("It crashes: {}.", quote((*signal)[0])));
  if (search(errors, R"(Traceback \(most recent|Exception in thread)"))
    return told_as(thrown, "It throws an exception.");
  if (const auto status = search(errors, exit_status))
    return told_as(
        killed,
        fmt::format("It ends with status {}. A judge takes any but 0 for a crash.", (*status)[1]));
  return {};
}

}  // namespace gallows
