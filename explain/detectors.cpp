#include "explain/detectors.hpp"

#include <algorithm>

namespace gallows {
namespace {

/// In the order of trust.
std::vector<Detector> detectors_for(const Evidence& evidence) {
  using enum CauseKind;
  std::vector<Detector> chosen;
  const auto add_own = [&](Detector::When when) {
    for (Detector& detector : evidence.explainer.detectors()) {
      if (detector.when == when) chosen.push_back(std::move(detector));
    }
  };
  if (evidence.only_waits()) {
    add_own(Detector::When::if_it_only_waits);
    return chosen;
  }
  chosen.push_back({detect_opened_file});
  chosen.push_back({detect_joined_comment, {file}});
  add_own(Detector::When::before_crashes);
  const bool has_its_own = !evidence.explainer.detectors().empty();
  if (!has_its_own) chosen.push_back({detect_slip_in_form, {file}});
  chosen.push_back({detect_by_checked_build, {file, reading}});
  chosen.push_back({detect_exception, {file, uninitialised, memory, exception}});
  add_own(Detector::When::after_crashes);
  if (!has_its_own) {
    chosen.push_back({detect_wrapped_number, {file, output, memory}});
    chosen.push_back({detect_early_end, {file, output, memory, uninitialised}});
  }
  return chosen;
}

}  // namespace

void run_detectors(Evidence& evidence) {
  const auto is_found = [&](CauseKind kind) { return evidence.has_found(kind); };
  for (const Detector& detector : detectors_for(evidence)) {
    if (std::ranges::any_of(detector.needless_after, is_found)) continue;
    for (Cause& cause : detector.detect(evidence)) evidence.found.push_back(std::move(cause));
  }
  for (Cause& cause : evidence.aside) {
    for (std::string* text : {&cause.message, &cause.discreet_message}) {
      if (!text->empty()) *text += " That is not why it fails this input.";
    }
    evidence.found.push_back(cause);
  }
}

}  // namespace gallows
