#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "checker/output/check.hpp"
#include "checker/program/result.hpp"
#include "sandbox/process.hpp"

namespace gallows {

/// Runs a program on an input. It may be called from several threads at once.
using Runner = std::function<Execution(std::string_view input, const RunLimits& limits)>;

/// What a program is judged under.
struct Conditions {
  Rules rules = {};
  Whitespace whitespace = Whitespace::trailing;
  RunLimits limits = {};
};

/// One run of a program, judged.
struct Attempt {
  Ruling ruling = Ruling::unjudged;
  std::string message;
  Execution execution;
  /// Set for WA and PE.
  std::optional<Difference> difference;

  /// Whether the program ran to its end, so that its output is all there.
  bool finished() const {
    return ruling == Ruling::ac || ruling == Ruling::wa || ruling == Ruling::pe;
  }
};

/// Runs a program on a legal input. The output limit is raised to twice the answer's size.
Attempt attempt(const Runner& run, std::string_view input, std::size_t answer_bytes,
                const Conditions& conditions);

Attempt attempt(const Runner& run, const Rounds& rounds, const Conditions& conditions);

}  // namespace gallows
