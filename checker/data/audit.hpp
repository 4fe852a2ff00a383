// Is somebody's test data strong, and is it fair?
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/suite/strength.hpp"
#include "reference/validator.hpp"

namespace gallows {

struct AuditedFile {
  std::string path;
  Validation validation = {};
  /// A message for each answer file beside it that is wrong.
  std::vector<std::string> wrong_answers = {};
  /// Why the file could not be opened or read, if so.
  std::string error = {};
};

struct MissedFault {
  const Fault* fault;
  /// The smallest input found that catches it.
  Rounds witness;
};

struct DataAudit {
  Rules rules;
  std::vector<AuditedFile> files;
  Strength strength;
  std::vector<MissedFault> missed;
  /// Uncaught, because no input within the limits can catch them.
  Faults impossible;
  /// If it was asked for: one legal input that catches the missed faults.
  Rounds completion;

  bool has_findings() const;
};

/// Audits an input, and the answer files beside it, into `audit`. A file that cannot be read to
/// its end counts for nothing.
void audit_file(DataAudit& audit, const Source& input);

/// Sorts the uncaught faults into missed and impossible, once every file is in.
void find_witnesses(DataAudit& audit, bool with_completion);

/// A message for each wrong `.ans` or `.out` beside a readable input.
std::vector<std::string> wrong_answers_beside(const std::string& input, int strokes);

}  // namespace gallows
