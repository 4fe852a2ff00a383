// Is somebody's test data strong, and is it fair?
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generator/suite/strength.hpp"
#include "reference/validator.hpp"
#include "task/data/gathering.hpp"
#include "task/data/layout.hpp"

namespace gallows {

struct AuditedFile {
  std::string path;
  Validation validation = {};
  /// A message for each of its answers that is wrong.
  std::vector<std::string> wrong_answers = {};
  /// Why the file could not be opened or read, if so.
  std::string error = {};
  /// The paths of its answers. They were checked only if all of it could be read.
  std::vector<std::string> answers = {};

  /// Whether any of its rounds count. Those that cannot be read are skipped.
  bool measured() const { return error.empty() && validation.rounds > 0; }
  bool answers_checked() const { return error.empty() && validation.readable(); }
};

struct MissedFault {
  const Fault* fault;
  /// The smallest input found that catches it.
  Rounds witness;
};

struct DataAudit {
  Rules rules;
  std::vector<AuditedFile> files;
  std::vector<LeftOut> passed_over;
  Strength strength;
  std::vector<MissedFault> missed;
  /// Uncaught, because no input within the limits can catch them.
  Faults impossible;
  /// If it was asked for: one legal input that catches the missed faults.
  Rounds completion;

  /// If not, nothing can be said of any fault, and none is listed.
  bool measured() const;
  bool has_findings() const;
  bool has_errors() const;
};

/// Goes on past a file that cannot be read, which counts for nothing.
DataAudit audit_data(const DataSet& data, const Rules& rules, bool with_completion);

/// A message if `answer` does not hold the right words for a readable input. If they are right
/// for one other number of strokes, it says so.
std::optional<std::string> why_wrong(const std::function<Stream()>& open_input,
                                     const DataFile& answer, int strokes);

}  // namespace gallows
