// The detectors that build a C or C++ source once more, with every check. A variable is
// uninitialised if the program behaves otherwise when it holds garbage than when it holds zero.
#include <fmt/format.h>

#include <algorithm>

#include "explain/checked_source.hpp"
#include "explain/detectors.hpp"
#include "explain/traces/traces.hpp"
#include "support/pattern.hpp"

namespace gallows {
namespace {

using Kind = Experiment::Kind;

/// An input that the ordinary build fails, and its run on it.
struct Failed {
  TestCase test;
  const Run* run;
};

bool is_very_long(const Blob& input) {
  constexpr std::ptrdiff_t most_lines = 30'001;
  std::ptrdiff_t lines = 0;
  copy(input.open(), [&](std::string_view text) { lines += std::ranges::count(text, '\n'); });
  return lines > most_lines;
}

/// The smallest first.
std::vector<Failed> failed_inputs(Evidence& evidence) {
  std::vector<Failed> failed{{evidence.failing, &evidence.failure}};
  if (evidence.program.keeps_timing_out || evidence.failure.verdict == Verdict::tle) return failed;
  const std::vector<TestCase> tests = evidence.tests();
  const std::span<const Run> runs = evidence.test_runs();
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].verdict == Verdict::ac || runs[i].verdict == Verdict::tle) continue;
    // A very long input is worth its time only if it crashes, or is all that fails.
    if (runs[i].finished() && failed.size() > 1 && is_very_long(tests[i].input)) continue;
    failed.push_back({tests[i], &runs[i]});
  }
  return failed;
}

bool behave_alike(const Run& a, const Run& b) {
  return a.verdict == b.verdict && (!a.finished() || a.output == b.output);
}

Causes unset_memory(Evidence& evidence, const MarkedSource& marked, const TestCase& test,
                    const Run& with_zeros) {
  constexpr std::size_t most_named = 2;
  const SourceLines& source = evidence.source;
  const auto matters = [&](const Experiment& experiment) {
    return !behave_alike(evidence.run(evidence.checked(experiment), test), with_zeros);
  };
  Causes causes;
  for (std::size_t i = 0; i < marked.variables.size() && causes.size() < most_named; ++i) {
    if (!matters({Kind::garbage_in_variable, static_cast<int>(i)})) continue;
    const auto& [name, line, is_array, is_member] = marked.variables[i];
    const char* const use = is_array ? "some of its elements are read before they are set"
                                     : "it is read before it is set";
    causes.push_back(source.cause(
        CauseKind::uninitialised, line,
        fmt::format(
            "{} declares {}`{}` with no value, and {}. {} starts as whatever was in its memory.",
            source.subject(line), is_member ? "the member " : "", name, use,
            is_member ? "A member that nothing sets" : "A local variable")));
  }
  if (!causes.empty()) return causes;
  const std::size_t line =
      matters({Kind::garbage_on_the_heap}) ? source.find(R"(\b(malloc|realloc|new)\b)") : 0;
  const char* const what =
      line != 0 ? "allocates memory that is read before it is set. It starts as whatever was there."
                : "reads a variable before it is set.";
  return {source.cause(CauseKind::uninitialised, line, source.subject(line) + ' ' + what)};
}

/// Whether the program prints the same when ASan's padding takes the harm of an error. If so, the
/// checked build goes on past such errors from now on. What a stray read finds is left to chance,
/// so that never counts.
bool changes_no_answer(Evidence& evidence, const Run& stopped) {
  if (!evidence.failure.finished() || !search(stopped.errors, "ERROR: AddressSanitizer") ||
      search(stopped.errors, "READ of size"))
    return false;
  const Build surviving = [build = evidence.checked](Experiment experiment) {
    experiment.survives_memory_errors = true;
    return build(experiment);
  };
  if (!behave_alike(evidence.run(surviving({}), evidence.failing), evidence.failure)) return false;
  evidence.checked = surviving;
  return true;
}

/// On each input that the program fails, from the one that is shown.
Causes causes_on_failed_inputs(Evidence& evidence, const MarkedSource& marked) {
  const auto report_in = [&](const Run& run) {
    return read_sanitizer_report(run.errors, evidence.source, evidence.explainer.longest_line());
  };
  bool differs_from_ordinary = false;
  for (const auto& [test, ordinary] : failed_inputs(evidence)) {
    const bool is_shown = ordinary == &evidence.failure;
    Run with_zeros = evidence.run(evidence.checked({}), test);
    if (const auto cause = evidence.aside.empty() ? report_in(with_zeros) : std::nullopt) {
      Causes causes = seen_on(is_shown ? SeenOn::counterexample : SeenOn::any_input, {*cause});
      if (is_shown ? !changes_no_answer(evidence, with_zeros) : differs_from_ordinary)
        return causes;
      evidence.aside = causes;
      evidence.memory_may_spoil_output = !is_shown;
      if (!is_shown) return {};
      with_zeros = evidence.run(evidence.checked({}), test);
    }
    // The checks make it slower, so running out of time says nothing.
    if (with_zeros.verdict == Verdict::tle) break;
    if (!behave_alike(evidence.run(evidence.checked({Kind::garbage_everywhere}), test), with_zeros))
      return unset_memory(evidence, marked, test, with_zeros);
    differs_from_ordinary =
        differs_from_ordinary || (ordinary->finished() && !behave_alike(*ordinary, with_zeros));
  }
  // With --sanitize, the ordinary build has a report of its own.
  if (const auto cause = report_in(evidence.failure))
    return seen_on(SeenOn::counterexample, {*cause});
  if (!differs_from_ordinary || !evidence.aside.empty()) return {};
  return {
      {CauseKind::memory,
       "It answers otherwise when it is built without optimisation and with its variables set to "
       "zero. That is a sign of undefined behaviour, such as a variable that is never set."}};
}

}  // namespace

Causes detect_joined_comment(Evidence& evidence) {
  if (!evidence.program.build_checked) return {};
  const std::string& text = evidence.program.code.text;
  const std::string comment = R"((//.*?)(.?)\\([ \t\r]*\n[ \t]*[^\s/]))";
  const auto found = search(text, comment);
  if (!found) return {};
  const Build mended = evidence.program.build_checked(replace_matches(text, comment, R"(\1\2 \3)"));
  if (!mended || evidence.run(mended({}), evidence.failing).verdict != Verdict::ac) return {};

  const std::string_view before = std::string_view(text).substr(0, text.find((*found)[0]));
  const auto line = static_cast<std::size_t>(1 + std::ranges::count(before, '\n'));
  const bool follows_high_byte = search((*found)[2], R"([\x80-\xFF])").has_value();
  return {evidence.source.cause(
      CauseKind::rule, line,
      fmt::format("{} has a comment that ends in a backslash, so line {} is a part of the comment "
                  "and never runs.{}",
                  evidence.source.subject(line), line + 1,
                  follows_high_byte ? " In Big5 and GBK, some characters end in that byte. Save "
                                      "the file as UTF-8."
                                    : ""))};
}

Causes detect_by_checked_build(Evidence& evidence) {
  const Runnable& program = evidence.program;
  if (!program.build_checked) return {};
  const std::size_t longest_line = evidence.explainer.longest_line();
  MarkedSource marked = mark_unset_variables(without_idle_widths(program.code.text, longest_line));
  evidence.checked = program.build_checked(marked.text);
  if (!evidence.checked && !marked.variables.empty()) {
    marked = {program.code.text, {}};
    evidence.checked = program.build_checked(marked.text);
  }
  if (!evidence.checked) return {};

  if (evidence.failure.usage.exceeded != Exceeded::nothing) {
    // It may run away in this build too, so it gets one short run.
    const Run run = evidence.run_briefly(evidence.checked({}), evidence.failing);
    if (const auto cause = read_sanitizer_report(run.errors, evidence.source, longest_line))
      return seen_on(SeenOn::counterexample, {*cause});
    if (!run.finished()) return {};
  }
  const Causes causes = causes_on_failed_inputs(evidence, marked);
  if (has_kind(causes, CauseKind::memory)) evidence.memory_may_spoil_output = true;
  return causes;
}

}  // namespace gallows
