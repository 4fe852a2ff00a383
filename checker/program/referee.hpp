#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "checker/output/check.hpp"
#include "checker/program/result.hpp"
#include "sandbox/process.hpp"

namespace gallows {

/// Runs a program on an input. It may be called from several threads at once.
using Runner = std::function<Execution(const Blob& input, const RunLimits& limits)>;

/// What a program is judged under.
struct Conditions {
  Rules rules = {};
  Whitespace whitespace = Whitespace::trailing;
  RunLimits limits = {};
};

/// One run of a program, judged.
struct Run {
  Verdict verdict = Verdict::unjudged;
  std::string message;
  Usage usage;
  /// The start of its output: as much as the caller asked to keep.
  std::string output;
  std::string errors;
  /// Set for WA and PE.
  std::optional<Difference> difference;

  /// Whether the program ran to its end, so that its output is all there.
  bool finished() const {
    return verdict == Verdict::ac || verdict == Verdict::wa || verdict == Verdict::pe;
  }
};

/// A legal input, and how long its answer is.
struct Task {
  Blob input;
  std::uint64_t answer_bytes;
};

Task task_for(const Rounds& rounds, int strokes);

/// How much of an output to keep.
enum class Keep : std::uint8_t { first_lines, all_that_could_be_explained };

/// Runs a program and rules on it. The output limit is raised to twice the answer's size.
Run attempt(const Runner& run, const Task& task, const Conditions& conditions,
            Keep keep = Keep::first_lines);

}  // namespace gallows
