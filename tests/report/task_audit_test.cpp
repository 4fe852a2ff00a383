#include <gtest/gtest.h>

#include "report/words/task_audit.hpp"

namespace gallows {
namespace {

AuditItem::Result result_of(MutantCounts counts) {
  TaskAudit audit;
  audit.solutions_mutated = 1;
  audit.mutants = counts;
  return sections_of(audit, MutantsListed::all).back().items.back().result;
}

TEST(TaskAudit, TicksTheMutantsOnlyIfEveryEditWasTried) {
  EXPECT_EQ(result_of({.edits = 9, .edits_built = 9, .caught = 5}), AuditItem::Result::sound);
  EXPECT_EQ(result_of({.edits = 9, .edits_built = 5, .caught = 5}), AuditItem::Result::open);
}

}  // namespace
}  // namespace gallows
