// The tests of a task against the mutants of its solutions.
#pragma once

#include "explain/audit/generated_tests.hpp"
#include "judging/jury_runs.hpp"

namespace gallows {

/// Each of the solutions has passed every test. It adds what it finds to the audit.
void try_mutants(const std::vector<const JuryRuns*>& solutions, const UserTask& task,
                 const AuditOptions& options, GeneratedTests& generated, const Deadline& deadline,
                 TaskAudit& audit);

}  // namespace gallows
