// What is said of a user's task after an audit, in words that every form of report shares.
#pragma once

#include "explain/audit/task_audit.hpp"
#include "report/words/findings.hpp"

namespace gallows {

/// One thing that was checked.
struct AuditItem {
  enum class Result : std::uint8_t { sound, finding, open };

  std::string subject;
  Result result;
  std::string summary;
  std::vector<Finding> details = {};
};

struct AuditSection {
  std::string heading;
  std::vector<AuditItem> items;
};

/// Of the mutants that pass.
enum class MutantsListed : std::uint8_t { all, one_for_each_of_a_few_lines };

std::vector<AuditSection> sections_of(const TaskAudit& audit, MutantsListed listing);

}  // namespace gallows
