#include "checker/program/causes/evidence.hpp"

#include <algorithm>

#include "support/parallel.hpp"

namespace gallows {
namespace {

constexpr double seconds_for_all_detectors = 90;
constexpr double seconds_for_one_run = 10;

}  // namespace

Evidence::Evidence(const Runnable& failed, const DiagnosticTests& to_ask, Rounds input, Run run)
    : program(failed),
      diagnostics(to_ask),
      source(failed.code),
      failing(std::move(input)),
      failure(std::move(run)),
      allowance_(seconds_for_all_detectors, seconds_for_all_detectors) {}

bool Evidence::has_found(CauseKind kind) const { return has_kind(found, kind); }

bool Evidence::only_waits() const {
  const Exceeded exceeded = failure.usage.exceeded;
  return exceeded == Exceeded::idle_time || exceeded == Exceeded::threads;
}

Run Evidence::run_under(const RunLimits& limits, const Runner& runner, const Task& task) {
  if (allowance_.spent()) throw Error("the program is too slow to try on more inputs");
  Conditions conditions = program.conditions;
  conditions.limits = limits;
  Run result = attempt(runner, task, conditions, Keep::all_that_could_be_explained);
  allowance_.charge(result);
  return result;
}

Run Evidence::run(const Runner& runner, const Task& task) {
  RunLimits limits = program.conditions.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, seconds_for_one_run);
  return run_under(limits, runner, task);
}

Run Evidence::run(const Runner& runner, const Rounds& rounds) {
  return run(runner, task_for(rounds, rules().strokes));
}

Run Evidence::run_briefly(const Runner& runner, const Rounds& rounds) {
  RunLimits limits = program.conditions.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, 2 * program.pace.ample_seconds);
  limits.output_bytes = std::uint64_t{1} << 20;
  return run_under(limits, runner, task_for(rounds, rules().strokes));
}

Run Evidence::run_patiently(const Rounds& rounds) {
  RunLimits limits = program.conditions.limits;
  limits.cpu_seconds = seconds_for_one_run;
  return run_under(limits, program.run, task_for(rounds, rules().strokes));
}

std::vector<Run> Evidence::ask(const Runner& runner, const std::vector<DiagnosticTest>& asked) {
  std::vector<Run> runs(asked.size());
  for_each_index(asked.size(), program.jobs,
                 [&](std::size_t i) { runs[i] = run(runner, asked[i].task); });
  return runs;
}

std::span<const Run> Evidence::replies() {
  if (!program.replies.empty()) return program.replies;
  if (replies_.empty()) replies_ = ask(program.run, diagnostics.for_matching());
  return replies_;
}

const Run& Evidence::on_basics() {
  if (!on_basics_) {
    on_basics_ = failure.finished() ? run(diagnostics.basics())
                                    : run_briefly(program.run, diagnostics.basics());
  }
  return *on_basics_;
}

}  // namespace gallows
