// One more build of a C or C++ source shows both kinds of trouble with memory. A variable is
// uninitialised if the program behaves otherwise when it holds garbage than when it holds zero.
#include <fmt/format.h>

#include "checker/program/causes/detectors.hpp"
#include "checker/program/causes/idle_widths.hpp"
#include "checker/program/causes/traces.hpp"
#include "checker/program/causes/unset_variables.hpp"

namespace gallows {
namespace {

using Kind = Experiment::Kind;

/// An input that the ordinary build fails, and its run on it.
struct Failed {
  Task task;
  const Run* run;
};

/// The smallest first.
std::vector<Failed> failed_inputs(Evidence& evidence) {
  std::vector<Failed> failed{
      {task_for(evidence.failing, evidence.rules().strokes), &evidence.failure}};
  if (evidence.program.keeps_timing_out || evidence.failure.verdict == Verdict::tle) return failed;
  const std::span<const Run> replies = evidence.replies();
  for (std::size_t i = 0; i < replies.size(); ++i) {
    if (replies[i].verdict == Verdict::ac || replies[i].verdict == Verdict::tle) continue;
    const DiagnosticTest& diagnostic = evidence.diagnostics.for_matching()[i];
    // A file of very many rounds is worth its time only if it crashes, or is all that fails.
    constexpr std::size_t very_many = 10'000;
    if (diagnostic.rounds.size() > very_many && replies[i].finished() && failed.size() > 1)
      continue;
    failed.push_back({diagnostic.task, &replies[i]});
  }
  return failed;
}

bool behave_alike(const Run& a, const Run& b) {
  return a.verdict == b.verdict && (!a.finished() || a.output == b.output);
}

Causes unset_memory(Evidence& evidence, const MarkedSource& marked, const Task& task,
                    const Run& with_zeros) {
  constexpr std::size_t most_named = 2;
  const SourceLines& source = evidence.source;
  const auto matters = [&](const Experiment& experiment) {
    return !behave_alike(evidence.run(evidence.checked(experiment), task), with_zeros);
  };
  Causes causes;
  for (std::size_t i = 0; i < marked.variables.size() && causes.size() < most_named; ++i) {
    if (!matters({Kind::garbage_in_variable, static_cast<int>(i)})) continue;
    const auto& [name, line, is_array] = marked.variables[i];
    const char* const use = is_array ? "some of its elements are read before they are set"
                                     : "it is read before it is set";
    causes.push_back(source.cause(CauseKind::uninitialised, line,
                                  fmt::format("{} declares `{}` with no value, and {}. A local "
                                              "variable starts as whatever was in its memory.",
                                              source.subject(line), name, use)));
  }
  if (!causes.empty()) return causes;
  const std::size_t line =
      matters({Kind::garbage_on_the_heap}) ? source.find(R"(\b(malloc|realloc|new)\b)") : 0;
  const char* const what =
      line != 0 ? "allocates memory that is read before it is set. It starts as whatever was there."
                : "reads a variable before it is set.";
  return {source.cause(CauseKind::uninitialised, line, source.subject(line) + ' ' + what)};
}

}  // namespace

Causes detect_by_checked_build(Evidence& evidence) {
  const Runnable& program = evidence.program;
  if (!program.build_checked) return {};
  MarkedSource marked =
      mark_unset_variables(without_idle_widths(program.code.text, evidence.rules()));
  evidence.checked = program.build_checked(marked.text);
  if (!evidence.checked && !marked.variables.empty()) {
    marked = {program.code.text, {}};
    evidence.checked = program.build_checked(marked.text);
  }
  if (!evidence.checked) return {};

  if (evidence.failure.usage.exceeded != Exceeded::nothing) {
    // It may run away in this build too, so it gets one short run.
    const Run run = evidence.run_briefly(evidence.checked({}), evidence.failing);
    if (const auto cause = read_sanitizer_report(run.errors, evidence.source, evidence.rules()))
      return seen_on(SeenOn::counterexample, {*cause});
    if (!run.finished()) return {};
  }
  bool differs_from_ordinary = false;
  for (const auto& [task, ordinary] : failed_inputs(evidence)) {
    const Run with_zeros = evidence.run(evidence.checked({}), task);
    if (const auto cause =
            read_sanitizer_report(with_zeros.errors, evidence.source, evidence.rules()))
      return seen_on(ordinary == &evidence.failure ? SeenOn::counterexample : SeenOn::any_input,
                     {*cause});
    // The checks make it slower, so running out of time says nothing.
    if (with_zeros.verdict == Verdict::tle) break;
    if (!behave_alike(evidence.run(evidence.checked({Kind::garbage_everywhere}), task),
                      with_zeros)) {
      return unset_memory(evidence, marked, task, with_zeros);
    }
    differs_from_ordinary =
        differs_from_ordinary || (ordinary->finished() && !behave_alike(*ordinary, with_zeros));
  }
  // With --sanitize, the ordinary build has a report of its own.
  if (const auto cause =
          read_sanitizer_report(evidence.failure.errors, evidence.source, evidence.rules()))
    return seen_on(SeenOn::counterexample, {*cause});
  if (!differs_from_ordinary) return {};
  return {
      {CauseKind::memory,
       "It answers otherwise when it is built without optimisation and with its variables set to "
       "zero. That is a sign of undefined behaviour, such as a variable that is never set."}};
}

}  // namespace gallows
