#pragma once

#include <optional>
#include <string>

#include "sandbox/supervision.hpp"
#include "task/verdict.hpp"

namespace gallows {

/// One run of a program on a test, with its verdict.
struct Run {
  Verdict verdict = Verdict::unjudged;
  std::string message;
  Usage usage;
  /// The start of its output: as much as the caller asked to keep.
  std::string output;
  bool is_output_cut = false;
  std::string errors;
  /// Set for WA and PE, if the checker tells where.
  std::optional<Difference> difference;

  /// Whether the program ran to its end, so that its output is all there.
  bool finished() const {
    return verdict == Verdict::ac || verdict == Verdict::wa || verdict == Verdict::pe;
  }
};

}  // namespace gallows
