// One run of a program on one test.
#pragma once

#include <atomic>
#include <functional>
#include <span>

#include "sandbox/program.hpp"
#include "task/run.hpp"
#include "task/task.hpp"

namespace gallows {

/// Runs a program on an input. It may be called from several threads at once.
using Runner = std::function<Execution(const Blob& input, const RunLimits& limits)>;

/// One build of a program. It gives a way to run that build under each experiment.
using Build = std::function<Runner(const Experiment&)>;

/// A program for a task, as functions that run it. So what uses it can be tested with no compiler.
struct Runnable {
  const Task* task;
  Runner run;
  RunLimits limits = {};
  /// The build behind `run`; empty if no experiment can be made.
  Build build = nullptr;
  /// Builds another text of the source with every check, or gives nothing if that does not compile.
  /// Empty if the language has no such checks.
  std::function<Build(const std::string& text)> build_checked = nullptr;
  Pace pace = {};
  const Language* language = nullptr;
  Code code = {};
  /// Its runs on the task's tests, if they were kept for the detectors.
  std::span<const Run> test_runs = {};
  /// It ran out of time so often that its tests were cut short.
  bool keeps_timing_out = false;
  /// How many runs may go on at once.
  std::size_t jobs = 1;
};

/// The program and the task must outlive the result.
Runnable as_runnable(const Program& program, const Task& task, const RunLimits& limits,
                     std::size_t jobs);

/// How much of an output to keep.
enum class Keep : std::uint8_t { first_lines, all_that_could_be_explained };

/// Runs a program and gives it a verdict. The output limit is raised to twice the answer's size.
Run judge_run(const Task& task, const Runner& run, const TestCase& test, RunLimits limits,
              Keep keep = Keep::first_lines);

inline Run judge_run(const Runnable& program, const TestCase& test, Keep keep = Keep::first_lines) {
  return judge_run(*program.task, program.run, test, program.limits, keep);
}

/// The time that a program may take over one step of explaining a failure. Only its own time
/// counts, not the clock's, so a busy machine finds out as much as an idle one.
class Allowance {
 public:
  Allowance(double cpu_seconds, double idle_seconds)
      : cpu_left_(cpu_seconds), idle_left_(idle_seconds) {}

  /// May be called from several threads at once.
  void charge(const Run& run) {
    cpu_left_ -= run.usage.cpu_seconds;
    idle_left_ -= run.usage.idle_seconds;
  }

  bool spent() const { return cpu_left_ <= 0 || idle_left_ <= 0; }

 private:
  std::atomic<double> cpu_left_;
  std::atomic<double> idle_left_;
};

}  // namespace gallows
