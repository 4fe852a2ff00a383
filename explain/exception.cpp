#include <fmt/format.h>

#include "explain/detectors.hpp"
#include "explain/traces/traces.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

/// A program that answers rightly and then returns something other than 0.
Causes exit_status(const Evidence& evidence) {
  const Usage& usage = evidence.failure.usage;
  if (evidence.failure.verdict != Verdict::re || usage.exit_code == 0) return {};
  const SourceLines& source = evidence.source;
  const std::size_t void_main = source.is_java() ? 0 : source.find(R"(\bvoid\s+main\s*\()");
  const std::size_t line = source.find(fmt::format(R"((\breturn\s+|[eE]xit\s*\(\s*)({}|{})\b)",
                                                   usage.exit_code, usage.exit_code - 256));
  const bool just_one = line != 0 && source.find(literally(source.line(line)), line) == 0;
  const auto cause_with = [&](const std::string& status) {
    if (void_main != 0) {
      return source.cause(
          CauseKind::build, void_main,
          fmt::format("{} declares `void main`, so the exit status is whatever "
                      "happens to be left: here {}. Write `int main`, and return 0.",
                      source.subject(void_main), status));
    }
    const std::size_t place = just_one ? line : 0;
    return source.cause(
        CauseKind::exception, place,
        fmt::format("{} ends with exit status {}. A judge takes any but 0 for a crash.",
                    source.subject(place), status));
  };
  Cause cause = cause_with(std::to_string(usage.exit_code));
  // A status that the source does not spell out may be a byte of the input.
  if (cause.line == 0 || void_main != 0)
    cause.discreet_message = cause_with("other than 0").message;
  return seen_on(SeenOn::counterexample, {cause});
}

}  // namespace

Causes detect_exception(Evidence& evidence) {
  if (const auto cause = read_trace(evidence.failure.errors, evidence.source))
    return seen_on(SeenOn::counterexample, {*cause});
  for (const Run& run : evidence.program.test_runs) {
    if (run.verdict != Verdict::re || evidence.has_found(CauseKind::reading)) continue;
    if (const auto cause = read_trace(run.errors, evidence.source)) return {*cause};
  }
  return evidence.found.empty() ? exit_status(evidence) : Causes();
}

}  // namespace gallows
