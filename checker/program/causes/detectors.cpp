#include "checker/program/causes/detectors.hpp"

#include <algorithm>

namespace gallows {
namespace {

struct Detector {
  Causes (*detect)(Evidence&);
  /// Once a cause of one of these kinds is found, it would explain whatever this detector saw.
  std::vector<CauseKind> needless_after;
};

/// In the order of trust. A mistake in reading comes before the crash that it leads to.
const std::vector<Detector>& detectors() {
  using enum CauseKind;
  static const std::vector<Detector> table{
      {detect_opened_file, {}},
      {detect_joined_comment, {file}},
      {detect_misreading, {file, rule}},
      {detect_by_checked_build, {file, reading}},
      {detect_exception, {file, uninitialised, memory, exception}},
      {detect_slowness, {file, reading, uninitialised, memory}},
      {detect_input_buffer, {file, reading, uninitialised, memory, exception, slow}},
      {detect_unflushed_output, {file, reading, uninitialised, memory, exception, slow}},
      {detect_special_case, {file, reading, uninitialised, memory, exception, slow, output, rule}},
      {detect_wrong_answers, {file, reading, uninitialised, slow, output, rule}},
      {detect_lost_place, {file, reading, uninitialised, memory, exception, slow, output, rule}},
  };
  return table;
}

}  // namespace

void run_detectors(Evidence& evidence) {
  if (evidence.only_waits()) {
    evidence.found = detect_slowness(evidence);
    return;
  }
  for (const auto& [detect, needless_after] : detectors()) {
    if (std::ranges::any_of(needless_after,
                            [&](CauseKind kind) { return evidence.has_found(kind); }))
      continue;
    for (Cause& cause : detect(evidence)) evidence.found.push_back(std::move(cause));
  }
}

}  // namespace gallows
