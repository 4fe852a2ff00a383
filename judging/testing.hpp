// A program against all of a task's tests.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "judging/result.hpp"
#include "judging/runs.hpp"
#include "judging/submissions.hpp"

namespace gallows {

/// A source that has passed each of a task's tests within the limits, and its results.
struct KnownRight {
  const Language* language;
  Code code;
  std::vector<TestResult> tests;
};

struct JudgeOptions {
  const Task& task;
  RunLimits limits = {};
  std::size_t jobs = 1;
  /// Told the share of the work that is done, from any thread.
  std::function<void(double)> progress = [](double) {};
  Checks checks = Checks::none;
  /// These need not be run again.
  std::vector<KnownRight> known_right = {};
};

/// Null unless enough of the submissions would use it for it to save time.
std::unique_ptr<PrecompiledLibrary> library_for(const Sandbox& sandbox,
                                                const std::vector<Submission>& submissions,
                                                Checks checks);

/// One run for each test, unless the program keeps timing out. `step` is called after each.
std::vector<Run> run_tests(const Runnable& program, const std::function<void()>& step = [] {});

TestResult result_of(std::string name, const Run& run);

}  // namespace gallows
